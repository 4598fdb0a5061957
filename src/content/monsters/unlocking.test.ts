import { expect, it } from 'vitest';
import { MONSTER_KEYS, type MonsterKey, QUICK_MONSTER_KEYS } from '../../rules/combat/monster.ts';
import { lockOf, nextMonster } from '../../rules/combat/unlocking.ts';
import { MONSTERS, MONSTERS_BY_KEY } from './index.ts';

const FOUR = QUICK_MONSTER_KEYS.slice(0, 4);

it.each<[MonsterKey, readonly MonsterKey[], readonly MonsterKey[], string | null]>([
  ['golem', [], [], null],
  ['centipede', FOUR.slice(1), ['centipede'], 'boss'],
  ['centipede', FOUR, [], 'lair'],
  ['centipede', FOUR, ['centipede'], null],
  ['boar', FOUR, ['boar'], 'land'],
  ['boar', ['centipede'], [], 'lair'],
  ['boar', ['boar'], [], null],
])('%s, having beaten %j and found %j, is locked by %s', (key, beaten, lairs, lock) => {
  const exploits = { beaten: new Set(beaten), lairsFound: new Set(lairs) };
  expect(lockOf(MONSTERS, MONSTERS_BY_KEY[key], exploits, 1)).toBe(lock);
});

it('leads a hero who beats each suggested monster through them all', () => {
  const exploits = { beaten: new Set<MonsterKey>(), lairsFound: new Set(MONSTER_KEYS) };
  while (exploits.beaten.size < MONSTERS.length) {
    const next = nextMonster(MONSTERS, exploits, 40);
    expect(exploits.beaten).not.toContain(next);
    exploits.beaten.add(next);
  }
});

it('never leads back from a monster that was beaten early', () => {
  const after = (...beaten: MonsterKey[]): MonsterKey =>
    nextMonster(MONSTERS, { beaten: new Set(beaten), lairsFound: new Set() }, 1);
  expect(after('tadpole', 'frog')).toBe('mushroom');
  expect(after('tadpole', 'frog', 'mushroom')).toBe('frog');
});

it('suggests no monster above the hero’s level', () => {
  expect(nextMonster(MONSTERS, { beaten: new Set(['tadpole']), lairsFound: new Set() }, 1)).toBe('tadpole');
});

it('keeps the last boss for a hero of its level', () => {
  const { imugi } = MONSTERS_BY_KEY;
  const beaten = new Set(MONSTER_KEYS.filter((key) => key !== imugi.key));
  const lockAt = (level: number) =>
    lockOf(MONSTERS, imugi, { beaten, lairsFound: new Set(MONSTER_KEYS) }, level);
  expect([lockAt(imugi.minLevel - 1), lockAt(imugi.minLevel)]).toEqual(['level', null]);
});
