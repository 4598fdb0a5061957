import { nextKey } from '../answers/matching.ts';
import { keysOf } from '../answers/spelling.ts';
import { keystrokesOf } from '../korean/keystrokes.ts';
import { hidesAnswer, isSpoken } from '../modes/modes.ts';
import { type Block, nextToLand } from './field.ts';
import { answersOfItem } from './item-answers.ts';
import { kindOf } from './kinds.ts';
import { amendNotes, notesOf, type Run, type Step } from './run-state.ts';
import { targetOf, typedLanguageOf } from './typing.ts';

/** A long answer comes in larger bits, so that it never takes more presses than this. */
const MAX_HINTS = 5;

/** Where the answer is already shown, a hint spells out its keys. A space or a comma alone would be no hint. */
function bitsOf(run: Run, block: Block): string[] {
  const answer = answersOfItem(run.plan, block.item).main;
  return (
    (hidesAnswer(run.mode) ? answer : keystrokesOf(answer)).match(/[^\p{L}\p{N}]*[\p{L}\p{N}]\p{P}*/gu) ?? []
  );
}

export interface Hint {
  readonly shown: string;
  /** How many characters are still hidden. */
  readonly hidden: number;
}

export function hintOf(run: Run, block: Block): Hint | null {
  const { hints } = notesOf(run, block);
  if (hints === 0) return null;
  const bits = bitsOf(run, block);
  const count = Math.min(bits.length, hints * Math.ceil(bits.length / MAX_HINTS));
  return { shown: bits.slice(0, count).join(''), hidden: bits.length - count };
}

export function giveHint(run: Run): Step {
  const target = targetOf(run);
  if (!target || !kindOf(run.plan).givesHints || hintOf(run, target)?.hidden === 0)
    return { run, events: [] };
  return {
    run: amendNotes(run, [target], ({ hints }) => ({ hints: hints + 1 })),
    events: [{ type: 'hint', at: run.now, id: target.id }],
  };
}

/**
 * A block that could not be said shows its answer, to be copied. It counts as fully hinted, so a page that
 * lies about its sound gains no more than hints would give.
 */
export function revealUnheard(run: Run): Step {
  const block = nextToLand(run.field);
  if (!block || !isSpoken(run.mode)) return { run, events: [] };
  return { run: amendNotes(run, [block], () => ({ hints: MAX_HINTS, unheard: true })), events: [] };
}

/** What the keyboard may light: a key, Enter or Backspace. In recall it tells no more than the hint has. */
export function guidedKey(run: Run): string | null {
  const target = targetOf(run);
  if (!target) return null;
  const { attempt, keys, onTrack } = run.typing;
  const hint = hintOf(run, target);
  if ((hidesAnswer(run.mode) || !kindOf(run.plan).lightsKeys) && !hint) return null;
  if (!onTrack) return 'Backspace';
  if (hidesAnswer(run.mode) && hint && hint.hidden > 0) {
    if (keys.length >= keysOf(hint.shown, typedLanguageOf(run)).length) return null;
  }
  return nextKey(notesOf(run, target).answers, attempt) ?? 'Enter';
}
