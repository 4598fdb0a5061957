import type { Monster } from '../../api/combat.ts';
import { QUICK_MONSTERS, type MonsterEntry } from '../../content/monsters/index.ts';
import type { MonsterFigures } from '../../rules/combat/monster.ts';
import { ApiError } from '../api-error.ts';

export function figuresOf({
  hp,
  attack,
  defense,
  xpReward,
  goldMin,
  goldMax,
}: MonsterFigures): MonsterFigures {
  return { hp, attack, defense, xpReward, goldMin, goldMax };
}

export function describeMonster(monster: MonsterEntry): Monster {
  const { id, key, names, koreanName, minLevel, maxLevel, attackType } = monster;
  return {
    id,
    key,
    name: names.fr,
    names,
    koreanName,
    minLevel,
    maxLevel,
    attackType,
    ...figuresOf(monster),
  };
}

export function findMonster(id: string | number): MonsterEntry {
  const monster = QUICK_MONSTERS.find((candidate) => candidate.id === String(id));
  if (!monster)
    throw new ApiError('monster_not_found', 'No monster has this id. GET /api/monsters lists them.');
  return monster;
}
