import { sum } from '../lists.ts';

export const GEAR_FIGURES = [
  'melee',
  'ranged',
  'magic',
  'defense',
  'criticalPerMille',
  'dodgePerMille',
] as const;

export type GearFigure = (typeof GEAR_FIGURES)[number];

/** What gear adds to a hero's powers: damage for each attack, defence and two chances. Any may be negative. */
export type GearBonus = Readonly<Record<GearFigure, number>>;

function eachFigure(valueOf: (figure: GearFigure) => number): GearBonus {
  return Object.fromEntries(GEAR_FIGURES.map((figure) => [figure, valueOf(figure)])) as GearBonus;
}

export function addBonuses(bonuses: readonly Partial<GearBonus>[]): GearBonus {
  return eachFigure((figure) => sum(bonuses.map((bonus) => bonus[figure] ?? 0)));
}

export const NO_BONUS: GearBonus = addBonuses([]);

/** What changes when `after` replaces `before`. */
export function bonusGained(before: Partial<GearBonus>, after: Partial<GearBonus>): GearBonus {
  return eachFigure((figure) => (after[figure] ?? 0) - (before[figure] ?? 0));
}
