import { changeEndurance, recoverEndurance } from '../../rules/character/endurance.ts';
import type { Hero } from '../../rules/character/hero.ts';
import { ENDURANCE_POINT_MS, MAX_ENDURANCE } from '../../rules/character/tuning.ts';
import type { CharacterRow } from './character.entity.ts';

export type HeroColumns = Omit<CharacterRow, 'id'>;

/** A gauge dated this far ahead was stored under a wrong clock. It reads as full, or it would never refill. */
const WRONG_CLOCK_MS = 60 * 60_000;

export function toHero(columns: HeroColumns, now: number): Hero {
  const { level, xp, statPoints, gold, mana, hp, endurance, enduranceSince, stats, canReassign, gear, look } =
    columns;
  const gauge = { enduranceCurrent: endurance, nextEnduranceInMs: ENDURANCE_POINT_MS };
  const elapsedMs = now - enduranceSince.getTime();
  const recovered =
    elapsedMs < -WRONG_CLOCK_MS ? changeEndurance(gauge, MAX_ENDURANCE) : recoverEndurance(gauge, elapsedMs);
  return { level, xp, statPoints, gold, mana, hpCurrent: hp, stats, canReassign, gear, look, ...recovered };
}

export function toColumns(hero: Hero, now: number): HeroColumns {
  const { level, xp, statPoints, gold, mana, hpCurrent: hp, enduranceCurrent: endurance, stats } = hero;
  const waitedMs = ENDURANCE_POINT_MS - (hero.nextEnduranceInMs ?? ENDURANCE_POINT_MS);
  return {
    level,
    xp,
    statPoints,
    gold,
    mana,
    hp,
    endurance,
    enduranceSince: new Date(now - waitedMs),
    stats,
    canReassign: hero.canReassign,
    gear: hero.gear,
    look: hero.look,
  };
}
