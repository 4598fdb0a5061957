import fc from 'fast-check';
import { expect, it } from 'vitest';
import { at, sum } from '../../lists.ts';
import { bySightSkill } from '../../modes/skills.ts';
import { createRandom } from '../../random.ts';
import type { RunInput } from '../../runs/log.ts';
import { modeOfItem } from '../../runs/plan.ts';
import { replayRun } from '../../runs/replay.ts';
import { PACES } from '../../runs/tuning.ts';
import { typistAt } from '../../runs/typist/typist.ts';
import { ATTACK_TYPES } from '../monster.ts';
import { BATTLE_ENGINE } from './battle.ts';
import { playBattle, usefulSpell } from './fighter.ts';
import type { BattlePlan } from './plan.ts';
import { SPELLS } from './spells.ts';
import { Arena, type Changes, dealtWith, heroWith, TO_RECALL } from './testing/arena.ts';
import { TRICK_IDS } from './tricks/index.ts';
import { RHYTHM } from './tuning.ts';

const anyAttack = fc.constantFrom(...ATTACK_TYPES);
const anyStance = { weakness: anyAttack, tricks: fc.subarray([...TRICK_IDS], { maxLength: 3 }) };
const line = fc.constant({ korean: '싫어요', fr: 'Non.', en: 'No.' });

const anyChanges: fc.Arbitrary<Changes> = fc
  .tuple(
    fc.record({
      seed: fc.nat(2 ** 32 - 1),
      pace: fc.constantFrom(...PACES),
      attack: anyAttack,
      hero: fc.nat(30).map((mana) => heroWith({ criticalPerMille: 300, dodgePerMille: 300 }, mana)),
      monster: fc.record({
        ...anyStance,
        minLevel: fc.constantFrom(1, 3, 9),
        hp: fc.integer({ min: 1, max: 200 }),
        fury: fc.constantFrom(0, 100),
        phases: fc.array(fc.record({ ...anyStance, line, counter: line }), { maxLength: 2 }),
      }),
    }),
    fc.constantFrom<Changes>(
      {},
      { words: bySightSkill(() => TO_RECALL), spare: TO_RECALL },
      { words: bySightSkill(() => []), letters: [...'ㅇㅏㄴㅣ'] },
    ),
  )
  .map(([changes, player]) => ({ ...changes, ...player }));

const anyMove = fc.constantFrom(
  ...(['right', 'right', 'right', 'wrong', 'wait', 'hint', 'unheard', 'pause', 'spellbook'] as const),
  ...ATTACK_TYPES,
);

/** Plays anything at all, in frames of any length, and then lets the battle end. */
const anyBattle: fc.Arbitrary<Arena> = fc
  .tuple(anyChanges, fc.array(fc.tuple(anyMove, fc.nat(2500)), { minLength: 10, maxLength: 60, size: 'max' }))
  .map(([changes, moves]) => {
    const arena = new Arena(changes);
    for (const [move, delayMs] of moves) {
      for (let left = delayMs; left > 0; left -= 97) arena.wait(Math.min(97, left));
      const falling = arena.run.field.blocks.at(delayMs % 2 === 0 ? 0 : -1);
      if (move === 'right') arena.enter(falling ? at(at(arena.run.plan.items, falling.item).answers, 0) : '');
      else if (move === 'wrong') arena.enter('쀍');
      else if (move === 'wait') arena.wait(9000);
      else if (move === 'melee' || move === 'ranged' || move === 'magic') arena.switchTo(move);
      else arena.send(move);
    }
    return arena.wait(RHYTHM.limitMs);
  });

function stored(plan: BattlePlan): BattlePlan {
  return JSON.parse(JSON.stringify(plan)) as BattlePlan;
}

it('the server’s replay of a stored plan agrees with the page, whatever was played', () => {
  fc.assert(
    fc.property(anyBattle, ({ run, log, summary }) => {
      expect(replayRun(stored(run.plan), log, Infinity, BATTLE_ENGINE)).toEqual({ refusal: null, summary });
    }),
    { numRuns: 40 },
  );
});

it('every battle ends in time, and its events account for every hit point and mana', () => {
  fc.assert(
    fc.property(anyBattle, (arena) => {
      const { hero, monster } = arena.run.plan.battle;
      const { heroHp, monsterHp, manaSpent, cast } = arena.summary.battle;
      const spells = arena.of('spell');
      const dealt = sum([...arena.damages('strike'), ...spells.map(({ damage }) => damage)]);
      const regained = sum(arena.of('monsterHeals').map(({ amount }) => amount));
      const healed = sum(spells.map((spell) => spell.healed));
      expect(arena.of('end')).toHaveLength(1);
      expect(arena.run.now).toBeLessThanOrEqual(RHYTHM.limitMs);
      expect(monsterHp).toBe(Math.max(0, monster.hp - dealt + regained));
      expect(heroHp).toBe(Math.max(0, hero.hp - sum(arena.damages('blow')) + healed));
      expect(manaSpent).toBe(sum(cast.map((id) => SPELLS[id].mana)));
      expect(manaSpent).toBeLessThanOrEqual(hero.mana);
    }),
    { numRuns: 40 },
  );
});

it('the blocks on the field always share a mode, and a word is marked once another mode has shown it', () => {
  fc.assert(
    fc.property(anyBattle, ({ run: { plan }, summary }) => {
      const falling = new Map<number, string>();
      for (const command of summary.commands) {
        if (command.type === 'spawn') falling.set(command.block.id, modeOfItem(plan, command.block.item));
        else if ('id' in command) falling.delete(command.id);
        expect(new Set(falling.values()).size).toBeLessThanOrEqual(1);
      }
      for (const { wordId, direction, spawnAt, revealed = false } of summary.results) {
        const others = summary.results.filter(
          (other) => other.wordId === wordId && other.direction !== direction,
        );
        expect(revealed).toBe(wordId !== null && others.some((other) => other.spawnAt < spawnAt));
      }
    }),
    { numRuns: 40 },
  );
});

it('a log with no right answer deals nothing, wins nothing and casts nothing, whatever else it claims', () => {
  fc.assert(
    fc.property(anyChanges, fc.nat(), (changes, seed) => {
      const random = createRandom(seed);
      const arena = new Arena(changes);
      for (let count = 0; count < 80; count++) {
        const now = arena.wait(random.below(3000)).run.now;
        const forged = { at: now, damage: 999, spell: 'fire', winner: 'player' };
        const type = random.pick(['submit', 'hint', 'unheard', 'spellbook'] as const);
        const attack = random.pick([...ATTACK_TYPES, 'constructor', 'fire']);
        const inputs: RunInput[] = [
          { ...forged, type },
          { ...forged, type: 'attack', attack },
        ];
        arena.apply(random.pick(inputs));
      }
      const { run, log } = arena.wait(RHYTHM.limitMs);
      expect(replayRun(run.plan, log, Infinity, BATTLE_ENGINE)).toMatchObject({
        summary: { score: 0, battle: { winner: 'monster', monsterHp: run.plan.battle.monster.hp, cast: [] } },
      });
    }),
    { numRuns: 40 },
  );
});

it('a log that stops before the battle ends, or goes on after it, is refused', () => {
  const { run, log } = new Arena({ monster: { hp: 30 } }).clear(3);
  const cut = { ...log, inputs: log.inputs.slice(0, -1) };
  for (const forged of [cut, { ...log, endedAt: log.endedAt + 1 }])
    expect(replayRun(run.plan, forged, Infinity, BATTLE_ENGINE)).toEqual({ refusal: 'malformed' });
});

it('the model fighter’s logs replay to its own summary', () => {
  fc.assert(
    fc.property(anyChanges, fc.nat(), (changes, seed) => {
      const plan = dealtWith(changes);
      const { log, summary } = playBattle(
        plan,
        { typist: typistAt(plan.pace), recall: 700, spell: usefulSpell },
        seed,
      );
      expect(replayRun(plan, log, Infinity, BATTLE_ENGINE)).toEqual({ refusal: null, summary });
    }),
    { numRuns: 40 },
  );
});
