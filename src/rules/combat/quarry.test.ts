import { expect, it } from 'vitest';
import { nextFight, nextQuarry } from './quarry.ts';

function monsters(beaten: string, locks: Record<string, string> = {}) {
  return Object.entries({ tadpole: 1, golem: 6, boss: 8, boar: 9 }).map(([key, minLevel]) => ({
    key,
    minLevel,
    boss: key === 'boss',
    isBeaten: beaten.includes(key),
    lock: locks[key] ?? null,
  }));
}

it.each([
  ['a newcomer', 1, '', {}, 'tadpole', 'tadpole'],
  ['a hero too weak for anything new', 5, 'tadpole', { boar: 'lair' }, 'tadpole', 'tadpole'],
  ['a hero who skipped a monster', 8, 'golem', { boss: 'land' }, 'tadpole', 'tadpole'],
  ['a hero ready for the boss', 8, 'tadpole golem', {}, 'boss', 'boss'],
  ['a hero who has outgrown their map', 9, 'tadpole golem boss', { boar: 'lair' }, 'golem', 'boar'],
])('advises %s', (_, level, beaten, locks, fight, quarry) => {
  expect(nextFight(monsters(beaten, locks), level)?.key).toBe(fight);
  expect(nextQuarry(monsters(beaten, locks), level)?.key).toBe(quarry);
});
