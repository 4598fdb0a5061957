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

export function addBonuses(bonuses: readonly Partial<GearBonus>[]): GearBonus {
  return Object.fromEntries(
    GEAR_FIGURES.map((figure) => [figure, sum(bonuses.map((bonus) => bonus[figure] ?? 0))]),
  ) as GearBonus;
}

export const NO_BONUS: GearBonus = addBonuses([]);
