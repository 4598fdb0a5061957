import { at } from '../../lists.ts';
import { createRandom, type Random } from '../../random.ts';
import type { Confusable } from '../../words/confusable.ts';
import type { Word } from '../../words/word.ts';
import { estimateSize, type Observation } from './estimate.ts';
import { PLACEMENT } from './tuning.ts';

/** The index of a choice, or null for "I don't know". */
export type PlacementAnswer = number | null;

export interface PlacementQuestion {
  readonly step: 'question';
  readonly rank: number;
  /** Where the word's own meaning stands among the choices. */
  readonly right: number;
}

export interface PlacementResult {
  readonly step: 'result';
  /** How many of the words the player is thought to know. */
  readonly size: number;
  /** The words below this rank are taken as known. */
  readonly taken: number;
}

/** The easiest first: in teaching order, but with the words beyond the beginner level pushed back. */
export function rankWords(taught: readonly Word[]): Word[] {
  return taught
    .map((word, index) => ({ word, turn: index * (word.level === 'beginner' ? 1 : PLACEMENT.harderBy) }))
    .sort((first, second) => first.turn - second.turn)
    .map(({ word }) => word);
}

function nextStep(
  seed: number,
  total: number,
  seen: readonly Observation[],
): PlacementQuestion | PlacementResult {
  const { questions, fewestQuestions, fewestWords, climb, window, choices, takenShare } = PLACEMENT;
  const sizeAt = estimateSize(seen, total);
  const size = sizeAt(0.5);
  if (seen.length >= questions || (seen.length >= fewestQuestions && sizeAt(0.95) < fewestWords)) {
    const taken = size < fewestWords ? 0 : Math.min(total, Math.round(size * takenShare));
    return { step: 'result', size: Math.min(total, size), taken };
  }
  const random = createRandom(seed, seen.length);
  const first = Math.max(0, Math.min(size - window / 2, seen.length * climb, total - window));
  const ranks = Array.from({ length: window }, (_, offset) => first + offset);
  const rank = random.pick(ranks.filter((other) => seen.every((asked) => asked.rank !== other)));
  return { step: 'question', rank, right: random.below(choices) };
}

/** Marks the answers so far, of a test on `total` ranked words. Any that follow its end are ignored. */
export function place(
  seed: number,
  total: number,
  answers: readonly PlacementAnswer[],
): PlacementQuestion | PlacementResult {
  const seen: Observation[] = [];
  let step = nextStep(seed, total, seen);
  for (const answer of answers) {
    if (step.step === 'result') break;
    const outcome = answer === step.right ? 'right' : 'wrong';
    seen.push({ rank: step.rank, outcome: answer === null ? 'passed' : outcome });
    step = nextStep(seed, total, seen);
  }
  return step;
}

/** The words whose meanings are offered. The wrong ones are of the same kind, and none could pass for right. */
export function choicesOf(
  { rank, right }: PlacementQuestion,
  ranked: readonly Word[],
  areConfusable: Confusable,
  random: Random,
): Word[] {
  const asked = at(ranked, rank);
  const shuffled = random.shuffle(ranked);
  const wrong: Word[] = [];
  for (const word of [
    ...shuffled.filter((other) => other.partOfSpeech === asked.partOfSpeech),
    ...shuffled,
  ]) {
    if (wrong.length === PLACEMENT.choices - 1) break;
    if (![asked, ...wrong].some((chosen) => areConfusable(chosen, word))) wrong.push(word);
  }
  return wrong.toSpliced(right, 0, asked);
}
