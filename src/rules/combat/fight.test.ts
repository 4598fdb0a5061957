import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NEW_HERO, type Hero } from '../character/hero.ts';
import { hpMaxOf, STATS, withPoint, type Stats } from '../character/stats.ts';
import { at, sum } from '../lists.ts';
import { aftermathOf } from './aftermath.ts';
import { resolveFight, type Matchup } from './fight.ts';
import { ATTACK_TYPES } from './monster.ts';
import { oddsOf } from './odds.ts';
import { bestAttackType, damageOf, powersOf, previewPoint } from './powers.ts';
import { MAX_ROUNDS } from './tuning.ts';

const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });
const anyStats = fc.record({
  force: fc.nat(60),
  agility: fc.nat(60),
  intelligence: fc.nat(60),
  luck: fc.nat(400),
  vitality: fc.nat(60),
});
const anyHero = anyStats.chain((stats) =>
  fc
    .record({ hpCurrent: between(1, hpMaxOf(stats)), enduranceCurrent: between(10, 100), gold: fc.nat(9999) })
    .map((state): Hero => ({ ...NEW_HERO, ...state, stats })),
);
const anyMatchup = fc.record({
  hero: anyHero,
  monster: fc.record({
    hp: between(1, 300),
    attack: between(1, 20),
    defense: fc.nat(20),
    xpReward: fc.nat(200),
    goldMin: fc.nat(10),
    goldMax: between(10, 60),
  }),
  attackType: fc.constantFrom(...ATTACK_TYPES),
});
const anySeed = fc.nat(2 ** 32 - 1);

const DUMMY = { hp: 40, attack: 5, defense: 0, xpReward: 25, goldMin: 3, goldMax: 8 };

function matchup(stats: Partial<Stats>, monster: Partial<typeof DUMMY>, hpCurrent = 100): Matchup {
  return {
    hero: { hpCurrent, stats: { ...NEW_HERO.stats, ...stats } },
    monster: { ...DUMMY, ...monster },
    attackType: 'melee',
  };
}

const seeds = Array.from({ length: 1000 }, (_, seed) => seed);

describe('a fight', () => {
  it('is decided by its matchup and seed', () => {
    fc.assert(
      fc.property(anyMatchup, anySeed, (given, seed) => {
        expect(resolveFight(given, seed)).toEqual(resolveFight(given, seed));
      }),
    );
  });

  it('accounts for every HP, and the dead neither strike nor are struck', () => {
    fc.assert(
      fc.property(anyMatchup, anySeed, (given, seed) => {
        const { hero, monster, attackType } = given;
        const stat = { melee: hero.stats.force, ranged: hero.stats.agility, magic: hero.stats.intelligence }[
          attackType
        ];
        const blow = Math.max(1, Math.floor(stat * 1.5) - monster.defense);
        let [playerHp, monsterHp] = [hero.hpCurrent, monster.hp];
        for (const [index, round] of resolveFight(given, seed).rounds.entries()) {
          expect(Math.min(playerHp, monsterHp)).toBeGreaterThan(0);
          const playerDamage = round.playerCrit ? Math.floor(blow * 1.5) : blow;
          monsterHp = Math.max(0, monsterHp - playerDamage);
          const monsterDamage = monsterHp === 0 || round.playerDodged ? 0 : monster.attack;
          playerHp = Math.max(0, playerHp - monsterDamage);
          expect(round).toMatchObject({ round: index + 1, playerDamage, monsterDamage, playerHp, monsterHp });
          expect(monsterHp === 0 && round.playerDodged).toBe(false);
        }
      }),
    );
  });

  it('pays only for a dead monster, and costs what its outcome says', () => {
    fc.assert(
      fc.property(anyMatchup, anySeed, (given, seed) => {
        const { hero, monster } = given;
        const fought = resolveFight(given, seed);
        const last = at(fought.rounds, fought.rounds.length - 1);
        const hpMax = hpMaxOf(hero.stats);
        if (last.monsterHp === 0) {
          expect(fought).toMatchObject({ winner: 'player', loot: { xp: monster.xpReward } });
          expect(aftermathOf(hero, fought)).toEqual({
            hpCurrent: Math.min(hpMax, last.playerHp + hpMax / 10),
            losses: { gold: 0, endurance: 10 },
          });
        } else {
          expect(last.playerHp === 0 || last.round === MAX_ROUNDS).toBe(true);
          expect(fought).toMatchObject({ winner: 'monster', loot: { xp: 0, gold: 0 } });
          expect(aftermathOf(hero, fought)).toEqual({
            hpCurrent: hpMax / 5,
            losses: { gold: Math.floor(hero.gold / 10), endurance: Math.min(60, hero.enduranceCurrent) },
          });
        }
      }),
    );
  });

  it('is lost at the round limit', () => {
    const { winner, rounds } = resolveFight(matchup({}, { hp: 10_000, attack: 0 }), 1);
    expect([winner, rounds.length]).toEqual(['monster', MAX_ROUNDS]);
  });

  it('drops every amount of gold in the range, and no other', () => {
    const amounts = new Set(seeds.map((seed) => resolveFight(matchup({}, {}), seed).loot.gold));
    expect(amounts).toEqual(new Set([3, 4, 5, 6, 7, 8]));
  });

  it.each([
    { luck: 4, critical: 0.058, dodge: 0.054 },
    { luck: 100, critical: 0.25, dodge: 0.15 },
    { luck: 5000, critical: 0.5, dodge: 0.3 },
  ])('has critical hits at $critical and dodges at $dodge with $luck luck', ({ luck, critical, dodge }) => {
    const rounds = seeds.flatMap(
      (seed) => resolveFight(matchup({ luck }, { hp: 10_000, attack: 0 }), seed).rounds,
    );
    for (const [event, chance] of [
      ['playerCrit', critical],
      ['playerDodged', dodge],
    ] as const) {
      const rate = sum(rounds.map((round) => Number(round[event]))) / rounds.length;
      const standardError = Math.sqrt((chance * (1 - chance)) / rounds.length);
      expect(Math.abs(rate - chance)).toBeLessThan(4 * standardError);
    }
  });
});

describe('the odds', () => {
  it('match a chance worked out by hand', () => {
    // With 1 HP against two blows' worth, the hero needs a critical hit or a dodge: 1 - 0.75 × 0.85.
    const { winRate } = oddsOf(matchup({ luck: 100 }, { hp: 9 }, 1), 20_000);
    expect(winRate).toBeCloseTo(0.3625, 1.7);
  });

  it('are plain when the fight is', () => {
    expect(oddsOf(matchup({ force: 30 }, {}))).toEqual({ winRate: 1, rounds: 1, hpLost: 0 });
    expect(oddsOf(matchup({}, { hp: 10_000 }, 60))).toMatchObject({ winRate: 0, hpLost: 60 });
  });
});

describe('powers', () => {
  it('always get through a defence', () => {
    expect([damageOf(6, 0), damageOf(6, 0, true), damageOf(6, 9), damageOf(6, 9, true)]).toEqual([
      6, 9, 1, 1,
    ]);
  });

  it('are previewed as a point would leave them', () => {
    expect(previewPoint(NEW_HERO.stats, 'agility')).toEqual([{ power: 'ranged', before: 6, after: 7 }]);
    expect(previewPoint({ ...NEW_HERO.stats, luck: 250 }, 'luck')).toEqual([]);
    fc.assert(
      fc.property(anyStats, fc.constantFrom(...STATS), (stats, stat) => {
        const previewed = Object.fromEntries(
          previewPoint(stats, stat).map(({ power, after }) => [power, after]),
        );
        expect({ ...powersOf(stats), ...previewed }).toEqual(powersOf(withPoint(stats, stat)));
      }),
    );
  });

  it('suggest the hardest-hitting attack', () => {
    expect(bestAttackType(NEW_HERO.stats)).toBe('melee');
    expect(bestAttackType(withPoint(NEW_HERO.stats, 'intelligence'))).toBe('magic');
  });
});
