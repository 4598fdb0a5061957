import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Region, Site, Unavailable } from '../../api/world.ts';
import {
  boundsOf,
  firstTileOf,
  keyOf,
  REGION_SIZE,
  regionOf,
  type Point,
  type Rectangle,
} from '../../rules/world/grid.ts';
import { Clock } from '../clock.ts';
import { ApiError } from '../api-error.ts';
import { WorldStore } from './world-store.ts';
import { describeSite } from './describe-site.ts';
import { renewEvents } from './event-sites.ts';
import { Explorers } from './explorers.ts';
import { WorldHooks } from './world-hooks.ts';
import { lairsOf } from './lairs.ts';
import { discoveredLand } from './land.ts';
import {
  regionsUnder,
  sitesNamed,
  sitesOfRegions,
  siteWithId,
  viewportQuery,
  zooOf,
  type Viewer,
  type VisibleSite,
} from './visible-sites.ts';

/** The tiles of a place's region and of the eight that touch it. */
function surroundingsOf(place: Point): Rectangle {
  const { x, y } = firstTileOf(regionOf(place));
  return {
    x0: x - REGION_SIZE,
    y0: y - REGION_SIZE,
    x1: x + 2 * REGION_SIZE - 1,
    y1: y + 2 * REGION_SIZE - 1,
  };
}

export function siteUnavailable({ name }: Site, { reason, until }: Unavailable, now: number): ApiError {
  const state = reason === 'preparing' ? 'being set up' : 'closed';
  const seconds = Math.max(1, Math.ceil((Date.parse(until) - now) / 1000));
  return new ApiError('site_unavailable', `${name} is ${state} until ${until}.`, seconds);
}

export function expectType(site: Site, ...types: Site['type'][]): Site {
  if (site.interactive && types.includes(site.type)) return site;
  throw new ApiError(
    'site_not_found',
    `There is no ${types.join(' or ')} "${site.id}" on this player's map.`,
  );
}

/** What a player sees of the world. Only `describe` may be called inside a transaction. */
@Injectable()
export class SitesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly worldStore: WorldStore,
    private readonly explorers: Explorers,
    private readonly hooks: WorldHooks,
  ) {}

  /** The rectangle defaults to the surroundings of the player's zoo. */
  async list(playerId: string, asked?: Rectangle): Promise<Site[]> {
    await this.explorers.revealEarned(playerId);
    const viewer = this.viewer(playerId);
    const tiles = asked ?? surroundingsOf(await zooOf(viewer));
    await renewEvents(viewer, await this.worldStore.info(), regionsUnder(tiles));
    return this.describe(viewer, await viewportQuery(viewer, tiles).all(viewer.manager));
  }

  async find(playerId: string, siteId: string): Promise<Site> {
    await this.explorers.ensureHome(playerId);
    const viewer = this.viewer(playerId);
    const found = await siteWithId(viewer, siteId);
    const [site] = found ? await this.describe(viewer, [found]) : [];
    if (!site) throw new ApiError('site_not_found', `There is no site "${siteId}" on this player's map.`);
    return site;
  }

  /** As `find`, but refuses a site that is closed or being set up. */
  async findOpen(playerId: string, siteId: string): Promise<Site> {
    const site = await this.find(playerId, siteId);
    if (site.unavailable) throw siteUnavailable(site, site.unavailable, this.clock.now());
    return site;
  }

  async search(playerId: string, text: string): Promise<Site[]> {
    await this.explorers.ensureHome(playerId);
    const viewer = this.viewer(playerId);
    await renewEvents(viewer, await this.worldStore.info());
    return this.describe(viewer, await sitesNamed(viewer, text));
  }

  async regions(playerId: string, asked: readonly Point[]): Promise<Region[]> {
    await this.explorers.ensureHome(playerId);
    const viewer = this.viewer(playerId);
    const land = await discoveredLand(viewer, asked);
    if (land.length === 0) return [];
    await renewEvents(viewer, await this.worldStore.info(), boundsOf(land));
    const sites = await this.describe(viewer, await sitesOfRegions(viewer, land));
    return land.map((region) => ({
      ...region,
      sites: sites.filter(({ position }) => keyOf(regionOf(position)) === keyOf(region)),
    }));
  }

  viewer(playerId: string): Viewer {
    return { playerId, manager: this.dataSource.manager, now: this.clock.now() };
  }

  async describe(viewer: Viewer, sites: readonly VisibleSite[]): Promise<Site[]> {
    const hasLair = sites.some(({ strength }) => strength !== null);
    const lairs = hasLair ? await lairsOf(viewer.manager, viewer.playerId) : [];
    const dens = new Map(lairs.map(({ id, den }) => [id, den]));
    const plain = sites.map((site) => describeSite(site, viewer, dens.get(site.id)));
    const details = await this.hooks.details.call(viewer, plain);
    return plain.map((site) => details.reduce((whole, added) => ({ ...whole, ...added.get(site.id) }), site));
  }
}
