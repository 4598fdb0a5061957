// Finds where in the text a typist is. A wrong key may have replaced one, been one too many, or come after some that
// were left out. Only the next keys tell which, so a few alignments are followed at once, and the best one is shown.
import type { Span, Target, TargetWord } from './text.ts';

/** Keys of the text that were mistyped or left out. An empty span is a key too many. */
interface Slip extends Span {
  readonly earlier: Slip | null;
}

export interface Alignment {
  /** The index of the next key to type. */
  readonly position: number;
  readonly slipCount: number;
  /** Decides between alignments with as many slips: the likelier slips add less. */
  readonly doubt: number;
  readonly lastSlip: Slip | null;
}

export const START: Alignment = { position: 0, slipCount: 0, doubt: 0, lastSlip: null };

const MOST_FOLLOWED = 8;
const MOST_SLIPS_BEHIND = 2;

function successorsOf(keys: string, from: Alignment, key: string): Alignment[] {
  const { position } = from;
  const due = keys[position];
  if (key === due) return [{ ...from, position: position + 1 }];
  const slip = (end: number, next: number, doubt: number): Alignment => ({
    position: next,
    slipCount: from.slipCount + 1,
    doubt: from.doubt + doubt,
    lastSlip: { start: position, end, earlier: from.lastSlip },
  });
  const extra = slip(position, position, 1);
  // A space between words never skips the next one.
  if (due === undefined || (key === ' ' && (keys[position - 1] ?? ' ') === ' ')) return [extra];

  const isAboutSpace = key === ' ' || due === ' ';
  const space = keys.indexOf(' ', position);
  // Up to a syllable, or the rest of the word, with or without its space.
  const omissions = [position + 1, position + 2, position + 3, space, space + 1]
    .filter((end) => keys[end] === key)
    .map((end) => slip(end, end + 1, isAboutSpace && end === position + 1 ? 0 : 2));
  return [slip(position + 1, position + 1, isAboutSpace ? 3 : 0), extra, ...omissions];
}

/** The alignments after one more key, the best first. */
export function align({ keys }: Target, alignments: readonly Alignment[], key: string): Alignment[] {
  const ranked = alignments
    .flatMap((alignment) => successorsOf(keys, alignment, key))
    .sort((first, second) => first.slipCount - second.slipCount || first.doubt - second.doubt);
  const mostSlips = (ranked[0]?.slipCount ?? 0) + MOST_SLIPS_BEHIND;
  const kept: Alignment[] = [];
  for (const alignment of ranked) {
    if (kept.length === MOST_FOLLOWED || alignment.slipCount > mostSlips) break;
    if (kept.every(({ position }) => position !== alignment.position)) kept.push(alignment);
  }
  return kept;
}

/** An alignment laid out for reading. */
export interface Standing {
  readonly position: number;
  /** By index of key: whether it was mistyped or left out, or had extra keys before it. */
  readonly slips: ReadonlyMap<number, 'wrong' | 'extra'>;
}

export function standingOf({ position, lastSlip }: Alignment): Standing {
  const slips = new Map<number, 'wrong' | 'extra'>();
  for (let slip = lastSlip; slip; slip = slip.earlier) {
    if (!slips.has(slip.start)) slips.set(slip.start, 'extra');
    for (let index = slip.start; index < slip.end; index++) slips.set(index, 'wrong');
  }
  return { position, slips };
}

export function isClean({ slips }: Standing, { start, end }: Span): boolean {
  for (let index = start; index < end; index++) if (slips.has(index)) return false;
  return true;
}

/** `begun` is a syllable whose keys so far are right. `extra` has keys too many just before it. */
export type Mark = 'ahead' | 'begun' | 'right' | 'wrong' | 'extra';

export function marksOf(standing: Standing, { characters }: TargetWord): Mark[] {
  const { position, slips } = standing;
  return characters.map(({ character, start, end }) => {
    if (isClean(standing, { start, end }))
      return position >= end ? 'right' : position > start ? 'begun' : 'ahead';
    const isOnlyExtra = slips.get(start) === 'extra' && isClean(standing, { start: start + 1, end });
    return isOnlyExtra && character !== ' ' ? 'extra' : 'wrong';
  });
}
