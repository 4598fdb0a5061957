import { DENS } from '../../../src/content/monsters/dens.ts';
import type { MonsterKey } from '../../../src/rules/combat/monster.ts';
import { discoveryAt, openedCount, type Progress } from '../../../src/rules/world/fog.ts';
import { generateRegion } from '../../../src/rules/world/generate-region.ts';
import { type FoundLair, settleLairs } from '../../../src/rules/world/lairs.ts';
import type { Town } from '../zoo/town.ts';

/** The lairs around a town. Regions are generated as study opens them, once for all the players who live there. */
export class Surroundings {
  private readonly regions: FoundLair[][] = [];

  constructor(readonly town: Town) {}

  monstersFound(progress: Progress): Set<MonsterKey> {
    const { regions, town } = this;
    const opened = openedCount(progress);
    for (let region = regions.length; region < opened; region++) {
      const { sites } = generateRegion(town.competition.seed, discoveryAt(town.region, region));
      const lairs = sites.filter(({ type, interactive }) => type === 'lair' && interactive);
      regions.push(lairs.map(({ strength }) => ({ region, strength: strength! })));
    }
    return new Set(settleLairs(regions.slice(0, opened).flat(), DENS).flatMap(({ monsters }) => monsters));
  }
}
