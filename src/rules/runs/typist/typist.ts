import { fold } from '../../answers/spelling.ts';
import {
  EMPTY_LINE,
  insertText,
  type Line,
  pressBackspace,
  pressJamo,
  textOf,
} from '../../korean/composer.ts';
import { KEY_JAMO } from '../../korean/layout.ts';
import { answerLanguageOf, hidesAnswer } from '../../modes/modes.ts';
import type { Random } from '../../random.ts';
import { answersOfItem } from '../item-answers.ts';
import type { RunInput } from '../log.ts';
import { scale } from '../pacing.ts';
import { modeOfItem, type RunPlan } from '../plan.ts';

/** A model of a person at a keyboard. Every bot and simulation uses it. */
export interface Typist {
  readonly keysPerMinute: number;
  /** Wrong keys per thousand, each noticed and corrected. */
  readonly slips: number;
  readonly readMs: number;
  readonly recallMs: number;
}

const LATIN_KEYS = [...'abcdefghijklmnopqrstuvwxyz'];
const NOTICE_SLIP_MS = 250;
/** Now and then a word is slow to come. */
const HESITATION = { perMille: 100, factor: 3 };

/** Slow typists slip more. */
export function typistAt(keysPerMinute: number): Typist {
  return { keysPerMinute, slips: keysPerMinute < 100 ? 50 : 30, readMs: 350, recallMs: 1400 };
}

/** Adds human variation to a duration, keeping its mean. */
export function roughly(durationMs: number, random: Random): number {
  return Math.max(1, scale(durationMs, random.between(250, 750) + random.between(250, 750)));
}

export function thinkingTime(typist: Typist, { mode }: Pick<RunPlan, 'mode'>, random: Random): number {
  const usual = hidesAnswer(mode) ? typist.recallMs : typist.readMs;
  return roughly(usual * (random.chance(HESITATION.perMille) ? HESITATION.factor : 1), random);
}

/** The edits that type a text key by key on the built-in keyboard, starting at `from`. */
export function typeText(
  typist: Typist,
  text: string,
  korean: boolean,
  from: number,
  random: Random,
): RunInput[] {
  const inputs: RunInput[] = [];
  let line = EMPTY_LINE;
  let now = from;
  const edit = (next: Line, delayMs = 0): void => {
    line = next;
    now += delayMs + roughly(60_000 / typist.keysPerMinute, random);
    inputs.push({ type: 'text', at: now, text: textOf(line) });
  };
  const press = (key: string): void =>
    edit(KEY_JAMO.includes(key) ? pressJamo(line, key) : insertText(line, key));

  for (const key of text) {
    if (random.chance(typist.slips)) {
      press(random.pick((korean ? KEY_JAMO : LATIN_KEYS).filter((other) => other !== key)));
      edit(pressBackspace(line), NOTICE_SLIP_MS);
    }
    press(key);
  }
  return inputs;
}

/** Thinks, types an item's answer, and presses Enter. */
export function answerItem(
  typist: Typist,
  plan: RunPlan,
  item: number,
  from: number,
  random: Random,
): RunInput[] {
  const asked = { mode: modeOfItem(plan, item), language: plan.language };
  const language = answerLanguageOf(asked);
  const keys = fold(answersOfItem(plan, item).main, language);
  const edits = typeText(typist, keys, language === 'ko', from + thinkingTime(typist, asked, random), random);
  const lastKeyAt = edits.at(-1)?.at ?? from;
  return [...edits, { type: 'submit', at: lastKeyAt + roughly(60_000 / typist.keysPerMinute, random) }];
}
