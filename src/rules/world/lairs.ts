import type { LandKey } from '../combat/monster.ts';
import { at } from '../lists.ts';
import { discoveryAt } from './fog.ts';
import { roadGates } from './generation/borders.ts';
import { geographyOf } from './generation/origin.ts';
import type { Point } from './grid.ts';
import { regionKind } from './region-kind.ts';

interface Step<Den> {
  /** The rank, in a player's order of discovery, of the first region that may hold it. */
  readonly fromRegion: number;
  /** A boss has one lair only. */
  readonly boss?: boolean;
  readonly den: Den;
}

export interface Dens<Den> {
  /** The lairs around home, from strength 1 up. */
  readonly byStrength: readonly Den[];
  /** Found in this order by every player. */
  readonly trail: readonly Step<Den>[];
}

export interface FoundLair {
  /** The rank of its region in the player's order of discovery. */
  readonly region: number;
  readonly strength: number;
}

/** What the lairs between two steps of the trail may be: the land just reached, or any once the trail is done. */
function repeatable<Den extends { land: LandKey }>({ trail }: Dens<Den>, reached: number): Den[] {
  const dens = trail.slice(0, reached).flatMap(({ boss, den }) => (boss ? [] : [den]));
  return reached === trail.length ? dens : dens.filter(({ land }) => land === dens.at(-1)?.land);
}

/**
 * Says who lives in each of a player's lairs, given in the order of discovery. Lands follow that order and not the
 * ground, so they rise with the distance from home wherever home is. A later discovery changes no earlier lair.
 */
export function settleLairs<Den extends { land: LandKey }>(
  lairs: readonly FoundLair[],
  dens: Dens<Den>,
): Den[] {
  let reached = 0;
  return lairs.map(({ region, strength }, index) => {
    const step = dens.trail[reached];
    if (step && region >= step.fromRegion) return at(dens.trail, reached++).den;
    const choices = repeatable(dens, reached);
    return choices.length > 0 ? at(choices, index % choices.length) : at(dens.byStrength, strength - 1);
  });
}

/** Far cheaper than generating the region: a town has a lair, and so has any wild land that a road reaches. */
export function expectsLair(seed: number, region: Point): boolean {
  const kind = regionKind(seed, region);
  return kind === 'town' || (kind === 'wild' && roadGates(geographyOf(seed), region).length > 0);
}

/** The first region with a lair that a player of this home discovers at or after a rank. */
export function nextLairRegion(seed: number, home: Point, fromRank: number): Point {
  let rank = fromRank;
  while (!expectsLair(seed, discoveryAt(home, rank))) rank++;
  return discoveryAt(home, rank);
}

/** The nearest of the eight steps to a neighbouring region, which gives a direction and no distance. */
export function headingOf(from: Point, to: Point): Point {
  const [x, y] = [to.x - from.x, to.y - from.y];
  // A slope of 2/5 is about halfway between an axis and a diagonal.
  const step = (along: number, across: number): number =>
    5 * Math.abs(along) > 2 * Math.abs(across) ? Math.sign(along) : 0;
  return { x: step(x, y), y: step(y, x) };
}
