// A battle is a run whose results have consequences: it plays each step by the run's rules, then reacts to it.
import { minBy } from '../../lists.ts';
import { hidesAnswer } from '../../modes/modes.ts';
import type { Engine } from '../../runs/engine.ts';
import { landingOf } from '../../runs/field.ts';
import type { RunInput } from '../../runs/log.ts';
import { act, advance, endRun, startRun } from '../../runs/run.ts';
import { chain, type Ending, notesOf, type RunEvent, type Step } from '../../runs/run-state.ts';
import { ATTACK_TYPES } from '../monster.ts';
import type { BattlePlan } from './plan.ts';
import {
  spellOfItem,
  spellsOnOffer,
  amend,
  type BattleEvent,
  type BattleRun,
  type BattleStep,
  within,
} from './state.ts';
import { cast, counter, miss, strike } from './strikes.ts';
import { type BattleSummary, summariseBattle } from './summary.ts';
import { hurl, warningMsOf, windUp, withdraw } from './throws.ts';
import { FROM_LEVEL, RHYTHM } from './tuning.ts';

function startBattle(plan: BattlePlan): BattleRun {
  const { hero, monster, attack } = plan.battle;
  return {
    ...startRun(plan),
    plan,
    nextDropAt: RHYTHM.openingMs,
    battle: {
      heroHp: hero.hp,
      monsterHp: monster.hp,
      mana: hero.mana,
      attack,
      wantsSpell: false,
      thrown: null,
      trick: null,
      disguises: [],
      phase: 0,
      counter: null,
      guard: null,
      guardsRaised: 0,
      dealt: { melee: 0, ranged: 0, magic: 0 },
      pauseMs: 0,
      throws: 0,
      blows: 0,
      anger: 0,
      missed: [],
      hears: true,
      cast: [],
      wards: 0,
      extraGoldPercent: 0,
    },
  };
}

function end(run: BattleRun, ending: Ending): BattleStep {
  return within(run, endRun(run, ending));
}

function react(run: BattleRun, event: RunEvent): BattleStep {
  const { thrown, heroHp, monsterHp } = run.battle;
  const unchanged = amend(run, {});
  if (!thrown || run.ending || heroHp === 0 || monsterHp === 0) return unchanged;
  if (event.type === 'hint') {
    // Asking for an answer costs the blow at once, and saves waiting for the word to land.
    const block = run.field.blocks.find(({ id }) => id === event.id);
    const isMiss = block && hidesAnswer(run.mode) && notesOf(run, block).hints === 1;
    return isMiss ? miss(run, thrown, block.item, 'hint') : unchanged;
  }
  if (event.type !== 'result') return unchanged;

  const { block, result } = event;
  if (result.outcome !== 'cleared') {
    const isFree = thrown.kind === 'spells' || (hidesAnswer(result.direction) && result.hints > 0);
    const broken = amend(run, { thrown: { ...thrown, pieces: [] } });
    return isFree ? broken : miss(broken.run, thrown, block.item, 'landed');
  }
  const spell = spellOfItem(run.plan, block.item);
  if (spell) return chain(cast(run, spell), withdraw);
  if (thrown.kind === 'counter') return counter(run);
  const waiting = [...thrown.waiting, ...thrown.pieces];
  const next = amend(run, { thrown: { ...thrown, cleared: thrown.cleared + 1, waiting, pieces: [] } });
  return strike(next.run, thrown, block.id, result);
}

/** How long the player needs to take in what has just happened. */
function pauseAfter(run: BattleRun, event: BattleEvent): number {
  if (event.type === 'phase') return RHYTHM.speechMs;
  if (event.type === 'guard') return warningMsOf(run);
  return event.type === 'result' && event.result.outcome === 'landed' ? RHYTHM.afterLandingMs : 0;
}

/** Reacts to a step of the run's rules. Then the battle ends, or the throw does, or it goes on. */
function resolve(before: BattleRun, played: Step): BattleStep {
  const events = played.events.filter(({ type }) => type !== 'tier');
  // The run's rules would bring the next drop forward as the field empties.
  const kept = within(before, { run: { ...played.run, nextDropAt: before.nextDropAt }, events });
  const step = events.reduce((done, event) => chain(done, (run) => react(run, event)), kept);
  return chain(step, (run) => {
    const { thrown, heroHp, monsterHp } = run.battle;
    if (run.ending || !thrown) return amend(run, {});
    if (monsterHp === 0 || heroHp === 0) return end(run, monsterHp === 0 ? 'complete' : 'landed');
    const pauseMs = Math.max(run.battle.pauseMs, ...step.events.map((event) => pauseAfter(run, event)));
    if (run.field.blocks.length + thrown.waiting.length > 0) return amend(run, { pauseMs });
    return windUp(amend(run, { pauseMs: 0 }).run, Math.max(RHYTHM.windUpMs, pauseMs));
  });
}

/** Out of time, the hero retreats. One of the first monsters gives up instead if it is the worse off. */
function timeUp(run: BattleRun): BattleStep {
  const { hero, monster } = run.plan.battle;
  const { heroHp, monsterHp } = run.battle;
  const givesUp = monster.minLevel < FROM_LEVEL.guards && monsterHp * 2 <= monster.hp;
  return end(run, givesUp && monsterHp * hero.hp < heroHp * monster.hp ? 'complete' : 'time');
}

/** Everything happens at its own computed instant, so the frame rate changes nothing. */
function advanceBattle(from: BattleRun, to: number): BattleStep {
  let step = amend(from, {});
  while (!step.run.ending) {
    const { field, battle, now, nextDropAt } = step.run;
    const dropsAt = battle.thrown?.waiting.length === 0 ? Infinity : Math.max(now, nextDropAt);
    const changes = battle.disguises
      .flatMap(({ id, from: start, until }) =>
        [start, until].map((at) => ({ type: 'disguise', at, id }) as const),
      )
      .filter(({ at, id }) => at > now && id in step.run.notes);
    const landsAt = Math.min(...field.blocks.map((block) => landingOf(field, block)));
    const next = Math.min(landsAt, dropsAt, minBy(changes, ({ at }) => at)?.at ?? Infinity, RHYTHM.limitMs);

    step = chain(step, (run) => resolve(run, advance(run, Math.min(next, to))));
    if (next > to || step.run.ending) break;
    step = chain(step, (run) => {
      if (next === RHYTHM.limitMs) return timeUp(run);
      const changed = amend(run, {}, ...changes.filter(({ at }) => at === next));
      const isDue = run.battle.thrown?.waiting.length !== 0 && run.nextDropAt <= next;
      return isDue ? chain(changed, hurl) : changed;
    });
  }
  return step;
}

/**
 * The hero's next move has changed. A word that tests memory must be seen through, or switching would dodge it.
 * A plain copy tests nothing, and gives way at once, as do the spells' names.
 */
function changeMove(run: BattleRun): BattleStep {
  const { thrown, throws } = run.battle;
  const isCopy = thrown?.kind === 'words' && thrown.attack === 'melee' && !thrown.trick;
  if (!thrown || !(isCopy || thrown.kind === 'spells')) return amend(run, {});
  const undone = amend(run, { thrown: null, throws: throws - Number(isCopy) });
  return chain(withdraw(undone.run), (after) => windUp(after, RHYTHM.windUpMs));
}

function actInBattle(run: BattleRun, input: RunInput): BattleStep {
  const { battle, now } = run;
  if (input.type === 'attack') {
    const attack = ATTACK_TYPES.find((type) => type === input.attack);
    if (!attack || (attack === battle.attack && battle.thrown?.kind !== 'spells')) return amend(run, {});
    return chain(amend(run, { attack }, { type: 'switch', at: now, attack }), changeMove);
  }
  if (input.type === 'spellbook') {
    const open = !battle.wantsSpell && battle.thrown?.kind !== 'spells';
    if (open && spellsOnOffer(run).length === 0) return amend(run, {});
    const toggled = amend(run, { wantsSpell: open }, { type: 'spellbook', at: now, open });
    return battle.wantsSpell ? toggled : chain(toggled, changeMove);
  }
  const heard = input.type === 'unheard' ? amend(run, { hears: false }).run : run;
  return resolve(heard, act(heard, input));
}

export const BATTLE_ENGINE: Engine<BattleRun, BattleEvent, BattleSummary> = {
  start: startBattle,
  advance: advanceBattle,
  applyInput: (from, input) =>
    chain(advanceBattle(from, input.at), (run) => (run.ending ? amend(run, {}) : actInBattle(run, input))),
  summarise: summariseBattle,
};
