import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Site } from '../../api/world.ts';
import type { SiteRow } from './entities/site.entity.ts';

/** Called once for the sites of a reply. It returns the fields to add or replace, by site id. */
export type Describer = (
  manager: EntityManager,
  sites: readonly Site[],
) => Promise<ReadonlyMap<string, Partial<Site>>>;

/** Called once for each zoo, a player's or a bot's, in the transaction that stores it. */
export type ZooListener = (manager: EntityManager, zoo: SiteRow) => Promise<void>;

/** Where later features register with the world. */
@Injectable()
export class SiteHooks {
  private readonly describers: Describer[] = [];
  private readonly listeners: ZooListener[] = [];

  addDetails(describer: Describer): void {
    this.describers.push(describer);
  }

  onZooBuilt(listener: ZooListener): void {
    this.listeners.push(listener);
  }

  async withDetails(manager: EntityManager, sites: Site[]): Promise<Site[]> {
    let detailed = sites;
    for (const describer of this.describers) {
      const details = await describer(manager, detailed);
      detailed = detailed.map((site) => ({ ...site, ...details.get(site.id) }));
    }
    return detailed;
  }

  async announceZoo(manager: EntityManager, zoo: SiteRow): Promise<void> {
    for (const listener of this.listeners) await listener(manager, zoo);
  }
}
