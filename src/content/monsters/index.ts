import { LAND_KEYS, type LandKey, type MonsterKey, QUICK_MONSTER_KEYS } from '../../rules/combat/monster.ts';
import type { Localized } from '../../rules/language.ts';
import { at } from '../../rules/lists.ts';
import { FIGURES } from './figures.ts';
import { FOREST } from './forest.ts';
import { FORTRESS } from './fortress.ts';
import { MARSH } from './marsh.ts';
import { MOUNTAIN } from './mountain.ts';
import { SEA } from './sea.ts';
import { SKY } from './sky.ts';
import type { Land, MonsterEntry, MonsterSheet } from './types.ts';

export type { Land, MonsterEntry };

function land(key: LandKey, koreanName: string, names: Localized, sheets: readonly MonsterSheet[]): Land {
  const monsters = sheets.map((sheet) => ({ boss: false, ...sheet, ...FIGURES[sheet.key], land: key }));
  return {
    key,
    names,
    koreanName,
    minLevel: Math.min(...monsters.map(({ minLevel }) => minLevel)),
    maxLevel: Math.max(...monsters.map(({ maxLevel }) => maxLevel)),
    monsters,
    boss: at(monsters, monsters.length - 1),
  };
}

export const LANDS_BY_KEY: Readonly<Record<LandKey, Land>> = {
  marsh: land('marsh', '늪', { fr: 'Le Marais', en: 'The Marsh' }, MARSH),
  forest: land('forest', '숲', { fr: 'La Forêt', en: 'The Forest' }, FOREST),
  mountain: land('mountain', '산', { fr: 'La Montagne', en: 'The Mountain' }, MOUNTAIN),
  sea: land('sea', '바다', { fr: 'La Mer', en: 'The Sea' }, SEA),
  fortress: land('fortress', '성', { fr: 'La Forteresse', en: 'The Fortress' }, FORTRESS),
  sky: land('sky', '하늘', { fr: 'Le Ciel', en: 'The Sky' }, SKY),
};

export const LANDS: readonly Land[] = LAND_KEYS.map((key) => LANDS_BY_KEY[key]);

export const MONSTERS: readonly MonsterEntry[] = LANDS.flatMap(({ monsters }) => monsters);

export const MONSTERS_BY_KEY = Object.fromEntries(
  MONSTERS.map((monster) => [monster.key, monster]),
) as Readonly<Record<MonsterKey, MonsterEntry>>;

export const QUICK_MONSTERS: readonly MonsterEntry[] = QUICK_MONSTER_KEYS.map((key) => MONSTERS_BY_KEY[key]);
