import { at } from '../lists.ts';
import { hidesAnswer } from '../modes/modes.ts';
import { splitPrompt } from './footprint.ts';
import { answersOfItem } from './item-answers.ts';
import { type Item, modeOfItem, type RunPlan } from './plan.ts';
import type { Run } from './run-state.ts';

const UNIT = 1000;
/** Far beyond anyone's speed. It only keeps the integers small. */
const MAX_PRESSURE = 50 * UNIT;

/** The time to recall covers reading a prompt up to this long. */
const GLANCE = { characters: 60, msPerExtraCharacter: 50 };

/** A learner reads Korean at about three syllables a second, then its translation, and then conjugates. */
const READING_MS = { korean: 300, translation: 35, form: 1500 };

export function scale(value: number, perMille: number): number {
  return Math.floor((value * perMille) / UNIT);
}

export function keyCountOf(plan: RunPlan, item: number): number {
  return answersOfItem(plan, item).keyCount;
}

/** The time that a sentence with a gap takes, on top of recalling its word. */
export function readingMsOf({ gap, prompt }: Item): number {
  if (!gap) return 0;
  const { text, note } = splitPrompt(prompt);
  return READING_MS.form + text.length * READING_MS.korean + note.length * READING_MS.translation;
}

/** The time that a player at the plan's pace needs for an item: thought, keys and Enter. */
export function workOf(plan: RunPlan, item: number): number {
  const asked = at(plan.items, item);
  const extraMs = Math.max(0, asked.prompt.length - GLANCE.characters) * GLANCE.msPerExtraCharacter;
  const recallMs = plan.tuning.recallMs + Math.max(extraMs, readingMsOf(asked));
  const thinkMs = hidesAnswer(modeOfItem(plan, item)) ? recallMs : plan.tuning.readMs;
  return thinkMs + Math.floor(((keyCountOf(plan, item) + 1) * 60_000) / plan.pace);
}

export function tierOf({ plan, score }: Pick<Run, 'plan' | 'score'>): number {
  return 1 + Math.floor(score / plan.tuning.pointsPerTier);
}

/** `base` raised by `step` per mille, `times` over. */
export function compound(base: number, step: number, times: number): number {
  let value = base;
  for (let done = 0; done < times && value < MAX_PRESSURE; done++) value = scale(value, UNIT + step);
  return value;
}

export const NO_PRESSURE = UNIT;

export function pressureOf(run: Run): number {
  const { pressureStep, pressureEveryMs, tierStep } = run.plan.tuning;
  const fromTime = compound(NO_PRESSURE, pressureStep, Math.floor(run.now / pressureEveryMs));
  return compound(fromTime, tierStep, tierOf(run) - 1);
}

export interface Timing {
  readonly fallMs: number;
  /** The wait before the next block. */
  readonly gapMs: number;
}

export function timingOf(run: Run, item: number, pressure: number): Timing {
  const { plan } = run;
  const work = workOf(plan, item);
  // A short word must not land while the player is still busy with a long one.
  const ahead = run.field.blocks.at(-1);
  const queued = work + (ahead ? workOf(plan, ahead.item) : 0);
  const calmFall = plan.tuning.fallBaseMs + scale(queued, plan.tuning.fallSlack);
  return {
    // Speed rises half as fast as frequency: the field fills up before it becomes unreadable.
    fallMs: Math.floor((calmFall * 2 * UNIT) / (UNIT + pressure)),
    gapMs: Math.ceil((work * UNIT) / scale(plan.tuning.startLoad, pressure)),
  };
}

export function multiplierOf({ plan, streak }: Pick<Run, 'plan' | 'streak'>): number {
  const { clearsPerMultiplier, maxMultiplier } = plan.tuning;
  return Math.min(maxMultiplier, 1 + Math.floor(Math.max(0, streak - 1) / clearsPerMultiplier));
}
