import { at } from '../lists.ts';
import { REWRITE_MS } from '../runs/tuning.ts';
import { align, type Alignment, START } from './alignment.ts';
import type { Target } from './text.ts';

/** One change of the field: the time since the last, how many keys it erased, and those that it added. */
export type Edit = readonly [afterMs: number, erased: number, added: string];

/** The keys typed and not erased, as a stack. */
interface Typed {
  readonly alignments: readonly Alignment[];
  readonly key: string;
  readonly isRight: boolean;
  readonly before: Typed | null;
}

/** A test in progress. Its clock starts at the first edit. */
export interface Attempt {
  readonly now: number;
  readonly typed: Typed;
  /** The keys just erased, which a phone may be about to put back. */
  readonly erased: string;
}

export interface KeyPress {
  readonly at: number;
  readonly key: string;
  readonly isRight: boolean;
  /** The index in the text of the key that was due. */
  readonly position: number;
  /** Whether a wrong key stood just before it, so that the key it was meant for is unknown. */
  readonly followsSlip: boolean;
}

export const NEW_ATTEMPT: Attempt = {
  now: 0,
  typed: { alignments: [START], key: '', isRight: true, before: null },
  erased: '',
};

export function alignmentOf({ typed }: Pick<Attempt, 'typed'>): Alignment {
  return at(typed.alignments, 0);
}

export function editBetween(before: string, after: string, afterMs: number): Edit {
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  return [afterMs, before.length - shared, after.slice(shared)];
}

export function applyEdit(
  target: Target,
  attempt: Attempt,
  [afterMs, erasedCount, added]: Edit,
): { attempt: Attempt; presses: KeyPress[] } {
  const now = attempt.now + afterMs;
  let { typed, erased } = attempt;
  for (let left = erasedCount; left > 0 && typed.before; left--) {
    erased = typed.key + erased;
    typed = typed.before;
  }
  // iOS grows a syllable by erasing it and inserting it again. A finger adds one key, and takes longer.
  if (added.length === 1 && afterMs > REWRITE_MS) erased = '';

  const presses: KeyPress[] = [];
  for (const key of added) {
    const { position, slipCount } = alignmentOf({ typed });
    const alignments = align(target, typed.alignments, key);
    const isRight = at(alignments, 0).slipCount === slipCount;
    const isPutBack = erased.startsWith(key);
    if (!isPutBack) presses.push({ at: now, key, isRight, position, followsSlip: !typed.isRight });
    erased = isPutBack ? erased.slice(1) : '';
    typed = { alignments, key, isRight, before: typed };
  }
  return { attempt: { now, typed, erased }, presses };
}

/** A wrong last key can still be erased. A space then ends the text. */
export function isFinished({ keys }: Target, attempt: Attempt): boolean {
  const { position } = alignmentOf(attempt);
  return position === keys.length || (position === keys.length - 1 && attempt.typed.isRight);
}
