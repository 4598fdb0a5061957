import { recoverEndurance } from '../../rules/character/endurance.ts';
import type { Hero } from '../../rules/character/hero.ts';
import { ENDURANCE_POINT_MS } from '../../rules/character/tuning.ts';
import type { CharacterRow } from './character.entity.ts';

export type HeroColumns = Omit<CharacterRow, 'id'>;

export function toHero(columns: HeroColumns, now: number): Hero {
  const { level, xp, statPoints, gold, mana, hp, endurance, enduranceSince, stats } = columns;
  const gauge = { enduranceCurrent: endurance, nextEnduranceInMs: ENDURANCE_POINT_MS };
  const recovered = recoverEndurance(gauge, now - enduranceSince.getTime());
  return { level, xp, statPoints, gold, mana, hpCurrent: hp, stats, ...recovered };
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
  };
}
