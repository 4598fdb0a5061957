import { at } from '../../../src/rules/lists.ts';
import { generateRegion } from '../../../src/rules/world/generate-region.ts';
import { keyOf, type Point } from '../../../src/rules/world/grid.ts';
import type { Plot } from '../../../src/rules/world/plan.ts';
import { roadDistances } from '../../../src/rules/world/roads.ts';
import { nextTown } from '../../../src/rules/world/region-kind.ts';
import { CITY_STREET } from '../../../src/rules/world/site.ts';
import { appealOf } from '../../../src/rules/zoo/appeal.ts';
import { botZoo } from '../../../src/rules/zoo/bots.ts';
import type { Road } from '../../../src/rules/zoo/flow.ts';
import type { Competition } from '../../../src/rules/zoo/till.ts';
import { ROADS } from '../../../src/rules/zoo/tuning.ts';

/** Towns of the outward order that the seeds are spread over. */
const TOWN_RANKS = 12;

export interface Address extends Plot {
  readonly roads: readonly Road[];
}

export interface Town {
  readonly region: Point;
  readonly competition: Competition;
  readonly home: Address;
  readonly freePlots: readonly Address[];
  readonly botId: string;
}

/** A generated town with the eight regions around it, their cities and their bots. */
function townOf(seed: number): Town {
  const { region } = nextTown(seed, (seed - 1) % TOWN_RANKS);
  const plans = [0, -1, 1].flatMap((x) =>
    [0, -1, 1].map((y) => generateRegion(seed, { x: region.x + x, y: region.y + y })),
  );
  const grounds = new Map(plans.map((plan) => [keyOf(plan.region), plan.ground]));
  const towns = plans.filter(({ kind }) => kind === 'town');
  const cities = towns.map((plan) => {
    const { position, population, biome } = at(plan.sites, 0);
    const crossroads = { x: position.x + CITY_STREET, y: position.y + CITY_STREET };
    const distances = roadDistances((other) => grounds.get(keyOf(other)), crossroads, ROADS.haloReach);
    return { id: keyOf(plan.region), population: population!, biome: biome!, distances };
  });
  const addressesOf = (town: number, role: Plot['role']): Address[] =>
    at(towns, town)
      .plots.filter((plot) => plot.role === role)
      .map((plot) => ({
        ...plot,
        roads: cities.flatMap(({ id, distances }) => {
          const distance = distances.get(keyOf(plot.door));
          return distance === undefined ? [] : [{ cityId: id, distance }];
        }),
      }));
  const botIdOf = (town: number): string => `${seed}:${town}`;
  const rivals = towns.map((plan, town) => [
    {
      ...appealOf(botZoo(botIdOf(town))),
      fromHour: 0,
      region: plan.region,
      roads: at(addressesOf(town, 'bot'), 0).roads,
    },
  ]);
  const homes = addressesOf(0, 'home');
  return {
    region,
    competition: { seed, cities, rivals },
    home: at(homes, (seed - 1) % homes.length),
    freePlots: addressesOf(0, 'free'),
    botId: botIdOf(0),
  };
}

/** `firstSeed` begins towns that no figure was tuned on. To tune, set `BALANCE_SEED` to one below 900. */
export function townsToJudge(count: number, firstSeed: number): Town[] {
  const first = Number(process.env.BALANCE_SEED ?? firstSeed);
  if (!Number.isSafeInteger(first) || first < 1)
    throw new RangeError('BALANCE_SEED must be a whole number from 1.');
  return Array.from({ length: count }, (_, index) => townOf(first + index));
}
