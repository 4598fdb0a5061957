import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Hero, NEW_HERO } from '../character/hero.ts';
import { hpMaxOf } from '../character/stats.ts';
import { typistAt } from '../runs/typist/typist.ts';
import { type FinishedBattle, forfeitOf, settleBattle } from './battle-stakes.ts';
import { playBattle } from './battle/fighter.ts';
import type { BattleSummary } from './battle/summary.ts';
import { dealtWith } from './battle/testing/arena.ts';
import { FALSE_START_MS } from './tuning.ts';

const MONSTER = { hp: 40, attack: 5, defense: 0, xpReward: 25, goldMin: 10, goldMax: 10 };
const PLAN = dealtWith({ monster: { hp: 40 } });
const WON = playBattle(PLAN, { typist: typistAt(200), recall: 1000 }, 1).summary;

const anyHero = fc
  .record({
    gold: fc.nat(999),
    mana: fc.nat(30),
    enduranceCurrent: fc.nat(100),
    vitality: fc.nat(9),
    lost: fc.nat(99),
  })
  .map(({ vitality, lost, ...held }): Hero => {
    const stats = { ...NEW_HERO.stats, vitality };
    return { ...NEW_HERO, ...held, stats, hpCurrent: hpMaxOf(stats) - lost };
  });

const anySummary = fc
  .record({
    ending: fc.constantFrom('complete', 'landed', 'time', 'quit'),
    heroHp: fc.integer({ min: 1, max: 100 }),
    manaSpent: fc.nat(30),
    blowsTaken: fc.nat(2),
  })
  .map(({ ending, heroHp, ...rest }): BattleSummary => {
    const winner = ending === 'complete' ? 'player' : 'monster';
    return {
      ...WON,
      ending,
      battle: { ...WON.battle, ...rest, winner, heroHp: ending === 'landed' ? 0 : heroHp },
    };
  });

function battleOf(summary: BattleSummary, stakes: FinishedBattle['stakes']): FinishedBattle {
  return { monster: MONSTER, plan: PLAN, summary, stakes, lateMs: 0 };
}

function settled(hero: Hero, battle: FinishedBattle): Hero {
  const { xp, gold, mana, hp, endurance } = settleBattle(hero, battle, 1).change;
  return {
    ...hero,
    xp: hero.xp + xp,
    gold: hero.gold + gold,
    mana: hero.mana + mana,
    hpCurrent: hero.hpCurrent + hp,
    enduranceCurrent: hero.enduranceCurrent + endurance,
  };
}

it('leaves nothing negative, whatever became of the hero during the battle', () => {
  fc.assert(
    fc.property(anyHero, anySummary, fc.nat(9999), (hero, summary, gold) => {
      const after = settled(hero, battleOf(summary, { gold, forfeit: null }));
      expect(
        Math.min(after.gold, after.mana, after.enduranceCurrent, after.hpCurrent - 1),
      ).toBeGreaterThanOrEqual(0);
      expect(after.hpCurrent).toBeLessThanOrEqual(hpMaxOf(hero.stats));
    }),
  );
});

it('ends the same whether or not the battle was forfeited before its result came', () => {
  fc.assert(
    fc.property(anyHero, anySummary, fc.nat(FALSE_START_MS * 2), (hero, summary, sinceStartMs) => {
      const { gold, hpCurrent, enduranceCurrent } = hero;
      const forfeit = forfeitOf(hero, gold, sinceStartMs);
      const penalised = {
        ...hero,
        gold: gold - forfeit.gold,
        hpCurrent: hpCurrent - forfeit.hp,
        enduranceCurrent: enduranceCurrent - forfeit.endurance,
      };
      expect(settled(penalised, battleOf(summary, { gold, forfeit }))).toEqual(
        settled(hero, battleOf(summary, { gold, forfeit: null })),
      );
    }),
  );
});

it('adds a spell’s share to the gold of a win', () => {
  const summary = { ...WON, battle: { ...WON.battle, extraGoldPercent: 50 } };
  const { rewards } = settleBattle(NEW_HERO, battleOf(summary, { gold: 0, forfeit: null }), 1);
  expect(rewards).toEqual({ xp: 25, gold: 15 });
});
