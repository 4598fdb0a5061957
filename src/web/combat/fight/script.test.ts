import fc from 'fast-check';
import { expect, test } from 'vitest';
import { QUICK_MONSTERS } from '../../../content/monsters/index.ts';
import { STARTING_STATS } from '../../../rules/character/tuning.ts';
import { resolveFight } from '../../../rules/combat/fight.ts';
import { isOver, scriptOf } from './script.ts';

const fights = fc
  .tuple(
    fc.constantFrom(...QUICK_MONSTERS),
    fc.integer({ min: 1, max: 100 }),
    fc.nat(40),
    fc.nat(),
    fc.nat(1),
  )
  .map(([monster, hpCurrent, force, seed, levelsGained]) => {
    const hero = { hpCurrent, stats: { ...STARTING_STATS, force, luck: 100 } };
    const { rounds } = resolveFight({ hero, monster, attackType: 'melee' }, seed);
    return {
      start: { level: 1, playerHp: hpCurrent, playerHpMax: 100, monsterHp: monster.hp },
      rounds: rounds.map((round) => ({ ...round, monsterDodged: false, log: [] })),
      levelsGained,
    };
  });

test('a bar moves only by the number shown, and ends where the fight did', () => {
  fc.assert(
    fc.property(fights, (fight) => {
      const beats = scriptOf(fight);
      for (const [index, beat] of beats.slice(1).entries()) {
        const before = beats[index]!;
        const [toHero, toMonster] = beat.kind === 'heroHurt' ? [beat.damage, 0] : [0, beat.damage];
        expect(beat.startsAt).toBeGreaterThan(before.startsAt);
        expect(beat.playerHp).toBe(Math.max(0, before.playerHp - toHero));
        expect(beat.monsterHp).toBe(Math.max(0, before.monsterHp - toMonster));
      }
      const { round, playerHp, monsterHp } = fight.rounds.at(-1)!;
      expect(beats.find(isOver)).toMatchObject({ round, playerHp, monsterHp });
    }),
  );
});

test('every critical hit, dodge and level-up has its beat, and the dead do not attack', () => {
  fc.assert(
    fc.property(fights, (fight) => {
      const count = (kind: string) => scriptOf(fight).filter((beat) => beat.kind === kind).length;
      expect(count('critical')).toBe(fight.rounds.filter((round) => round.playerCrit).length);
      expect(count('dodge')).toBe(fight.rounds.filter((round) => round.playerDodged).length);
      expect(count('monsterAttacks')).toBe(fight.rounds.filter((round) => round.monsterHp > 0).length);
      expect(count('levelUp')).toBe(fight.levelsGained);
    }),
  );
});
