import { expect, it } from 'vitest';
import { MONSTER_KEYS, QUICK_MONSTER_KEYS } from '../../rules/combat/monster.ts';
import { LANGUAGES } from '../../rules/language.ts';
import { unique } from '../../rules/lists.ts';
import { koreanFaults, typographyFaults } from '../words/testing/sentences.ts';
import { DENS } from './dens.ts';
import { LANDS, MONSTERS, MONSTERS_BY_KEY } from './index.ts';
import { LORE } from './lore.ts';

const LINES = MONSTERS.flatMap(({ phases = [], speech }) => [
  ...phases.map(({ line }) => line),
  ...(speech ? Object.values(speech) : []),
]);
const COUNTERS = MONSTERS.flatMap(({ phases = [] }) => phases.flatMap(({ counter }) => counter ?? []));

it('has a sheet for each key, with an id and a Korean name of its own', () => {
  expect(MONSTERS.map(({ key }) => key)).toEqual(MONSTER_KEYS);
  expect(unique(MONSTERS.map(({ id }) => id))).toHaveLength(MONSTERS.length);
  expect(unique(MONSTERS.map(({ koreanName }) => koreanName))).toHaveLength(MONSTERS.length);
});

it('has a monster for each level up to 40', () => {
  const levels = Array.from({ length: 40 }, (_, index) => index + 1);
  const isServed = (level: number): boolean =>
    MONSTERS.some(({ minLevel, maxLevel }) => minLevel <= level && level <= maxLevel);
  expect(levels.filter((level) => !isServed(level))).toEqual([]);
});

it('ends each land with its only boss, who speaks', () => {
  const bosses = LANDS.map(({ boss }) => boss.key);
  expect(MONSTERS.filter(({ boss }) => boss).map(({ key }) => key)).toEqual(bosses);
  expect(MONSTERS.filter(({ speech, phases }) => speech && phases).map(({ key }) => key)).toEqual(bosses);
});

it.each(LANDS)('varies weaknesses and tricks within the $key', ({ monsters, boss }) => {
  expect(unique(monsters.map(({ weakness }) => weakness)).length).toBeGreaterThan(1);
  expect(unique(monsters.map(({ tricks }) => tricks.join())).length).toBeGreaterThan(4);
  expect(unique([boss, ...(boss.phases ?? [])].map(({ weakness }) => weakness))).toHaveLength(3);
});

it('houses each monster beyond the first five once on the trail, in order and in its own land', () => {
  expect(DENS.trail.flatMap(({ den }) => den.monsters)).toEqual(
    MONSTER_KEYS.slice(QUICK_MONSTER_KEYS.length),
  );
  for (const { den, boss = false } of DENS.trail)
    for (const key of den.monsters) expect(MONSTERS_BY_KEY[key]).toMatchObject({ land: den.land, boss });
});

it('lets bosses speak in built-in words, so that each can be tapped', () => {
  expect(LINES.flatMap(({ korean }) => koreanFaults(korean))).toEqual([]);
  expect(COUNTERS.flatMap(({ korean }) => koreanFaults(`${korean}!`))).toEqual([]);
});

it.each(LANGUAGES)('is well typeset in %s', (language) => {
  const texts = [...LINES, ...COUNTERS, ...Object.values(LORE)].map((text) => text[language]);
  expect(
    texts.flatMap((text) => typographyFaults(text, language).map((fault) => `${text} ${fault}`)),
  ).toEqual([]);
});
