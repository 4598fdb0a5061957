import type { Character } from '../../api/character.ts';
import type { Hero } from '../../rules/character/hero.ts';
import { xpToNextLevel } from '../../rules/character/levels.ts';
import { BASE_HP, MAX_ENDURANCE } from '../../rules/character/tuning.ts';

export function describeCharacter(name: string, hero: Hero): Character {
  return {
    name,
    level: hero.level,
    xp: hero.xp,
    xpToNextLevel: xpToNextLevel(hero.level),
    gold: hero.gold,
    mana: hero.mana,
    hpCurrent: hero.hp,
    hpMax: BASE_HP,
    enduranceCurrent: hero.endurance,
    enduranceMax: MAX_ENDURANCE,
    statPoints: hero.statPoints,
    stats: hero.stats,
  };
}
