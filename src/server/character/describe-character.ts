import type { Character } from '../../api/character.ts';
import type { Hero } from '../../rules/character/hero.ts';
import { xpToNextLevel } from '../../rules/character/levels.ts';
import { hpMaxOf } from '../../rules/character/stats.ts';
import { MAX_ENDURANCE } from '../../rules/character/tuning.ts';

export function describeCharacter(name: string, hero: Hero): Character {
  return {
    name,
    level: hero.level,
    xp: hero.xp,
    xpToNextLevel: xpToNextLevel(hero.level),
    gold: hero.gold,
    mana: hero.mana,
    hpCurrent: hero.hpCurrent,
    hpMax: hpMaxOf(hero.stats),
    enduranceCurrent: hero.enduranceCurrent,
    enduranceMax: MAX_ENDURANCE,
    nextEnduranceInMs: hero.nextEnduranceInMs,
    statPoints: hero.statPoints,
    stats: hero.stats,
    canReassign: hero.canReassign,
    gear: hero.gear,
    look: hero.look,
  };
}
