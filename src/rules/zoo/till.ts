// Hours are counted from the world's start. An hour pays once it is over.
import { sum } from '../lists.ts';
import { seasonAt, stormAt } from '../world/calendar.ts';
import type { Point } from '../world/grid.ts';
import { flowsTo, type City, type Road, type Sky, type Venue } from './flow.ts';
import { HOUR_MS, HOURS_PER_DAY, TILL_HOURS } from './tuning.ts';

const THOUSAND = 1000;

/** How a zoo stands from an hour on, until its next spell. */
export interface Spell extends Venue {
  readonly fromHour: number;
  readonly region: Point;
  /** A road that was charted later counts from its own `fromHour`. */
  readonly roads: readonly (Road & { readonly fromHour?: number })[];
}

/** One zoo's spells, earliest first. Before the first, the zoo does not exist. */
export type Timeline = readonly Spell[];

export interface Market {
  /** The world's, for its storms. */
  readonly seed: number;
  readonly cities: readonly City[];
  /** Every other zoo with a road to one of the cities. */
  readonly rivals: readonly Timeline[];
}

/** What is stored of a till. */
export interface Till {
  /** The first hour that has not been collected. */
  readonly fromHour: number;
  /** The thousandths of gold that the last collection left. */
  readonly carry: number;
}

export interface Takings {
  readonly gold: number;
  readonly visitors: number;
  /** The hours that it holds, and how many of them were stormy. */
  readonly hours: number;
  readonly stormHours: number;
  readonly isFull: boolean;
  /** What to store if it is collected. */
  readonly emptied: Till;
}

export function hourAt(elapsedMs: number): number {
  return Math.floor(Math.max(0, elapsedMs) / HOUR_MS);
}

export function skyAt(seed: number, region: Point, hour: number): Sky {
  const elapsedMs = hour * HOUR_MS;
  return { isWinter: seasonAt(elapsedMs) === 'winter', isStormy: stormAt(seed, region, elapsedMs) !== null };
}

export function spellAt(timeline: Timeline, hour: number): Spell | undefined {
  const hasBegun = ({ fromHour = 0 }: { readonly fromHour?: number }): boolean => fromHour <= hour;
  const spell = timeline.findLast(hasBegun);
  return !spell || spell.roads.every(hasBegun) ? spell : { ...spell, roads: spell.roads.filter(hasBegun) };
}

/** Gold and visitors are in whole thousandths, so that hours add up the same in any grouping. */
type Hourly = Record<'gold' | 'visitors' | 'storms', number>;

function takingsOfHour(spell: Spell, market: Market, hour: number, sky: Sky): Hourly {
  const rivals = market.rivals.map((rival) => spellAt(rival, hour)).filter((rival) => rival !== undefined);
  const flows = flowsTo(spell, rivals, market.cities, sky);
  const hourly = (figure: 'gold' | 'visitors'): number =>
    sum(flows.map((flow) => Math.floor((flow[figure] * THOUSAND) / HOURS_PER_DAY)));
  return { gold: hourly('gold'), visitors: hourly('visitors'), storms: Number(sky.isStormy) };
}

/** Until a spell or a road begins, hours under the same sky pay the same, and are worked out once. */
function takingsOfHours(own: Timeline, market: Market, fromHour: number, hours: number): Hourly[] {
  const changes = new Set<number | undefined>();
  for (const spell of [own, ...market.rivals].flat()) {
    changes.add(spell.fromHour);
    for (const road of spell.roads) changes.add(road.fromHour);
  }
  const bySky = new Map<string, Hourly>();
  return Array.from({ length: hours }, (_, index) => {
    const hour = fromHour + index;
    if (changes.has(hour)) bySky.clear();
    const spell = spellAt(own, hour);
    if (!spell) return { gold: 0, visitors: 0, storms: 0 };
    const sky = skyAt(market.seed, spell.region, hour);
    const key = `${sky.isWinter} ${sky.isStormy}`;
    const takings = bySky.get(key) ?? takingsOfHour(spell, market, hour, sky);
    bySky.set(key, takings);
    return takings;
  });
}

/** The till holds the first hours since it was collected, so it never shrinks. It never goes back an hour either. */
export function takingsOf(till: Till, own: Timeline, market: Market, nowHour: number): Takings {
  const hours = Math.min(TILL_HOURS, Math.max(0, nowHour - till.fromHour));
  const each = takingsOfHours(own, market, till.fromHour, hours);
  const thousandths = till.carry + sum(each.map(({ gold }) => gold));
  return {
    gold: Math.floor(thousandths / THOUSAND),
    visitors: Math.round(sum(each.map(({ visitors }) => visitors)) / THOUSAND),
    hours,
    stormHours: sum(each.map(({ storms }) => storms)),
    isFull: hours === TILL_HOURS,
    emptied: { fromHour: Math.max(till.fromHour, nowHour), carry: thousandths % THOUSAND },
  };
}
