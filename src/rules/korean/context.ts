import type { Inflectable } from './inflect.ts';
import type { Morpheme } from './morphemes.ts';

interface Candidate {
  readonly word: Inflectable;
  readonly form: readonly Morpheme[];
}

type Test = (reading: Candidate) => boolean;

const is =
  (spelling: RegExp): Test =>
  ({ word }) =>
    spelling.test(word.korean);
const endsIn =
  (...parts: Morpheme[]): Test =>
  ({ form }) =>
    parts.some((part) => form.at(-1) === part);
const has =
  (part: Morpheme): Test =>
  ({ form }) =>
    form.includes(part);

/** They follow a verb's modifier form: 갈 수, 간 적. */
export const BOUND_NOUN: RegExp = /^(수|거|것|때|줄|적)$/;

const isBoundNoun = is(BOUND_NOUN);
const isModifier = endsIn('modifier', 'pastModifier', 'futureModifier', 'recalledModifier');
const isCounter: Test = ({ word }) => word.partOfSpeech === 'counter';
const isNumber: Test = ({ word, form }) =>
  form.every((part) => part === 'numeral') &&
  (word.partOfSpeech === 'number' ||
    (word.partOfSpeech === 'determiner' && /^(한|두|세|네|스무|몇)$/.test(word.korean)));
/** 이 is "this" far more often than "two", and 일 is "work" as often as "one". */
const isPlainNumber: Test = (reading) => isNumber(reading) && !/^[이일]$/.test(reading.word.korean);

const isPredicate: Test = ({ word }) => word.polite !== null;
const isBare =
  (spelling: RegExp, partOfSpeech: string): Test =>
  ({ word, form }) =>
    form.length === 0 && word.partOfSpeech === partOfSpeech && spelling.test(word.korean);
/** 저 학생이에요 is "I am a student" as often as "it is that student". */
const isPointedAt: Test = ({ word, form }) => word.partOfSpeech === 'noun' && !form.includes('copula');

/** Pairs of readings that go together, the surest first: 살 수, 가지 마세요, 사고 싶어요, 열 시, 해 주세요. */
const PAIRS: readonly (readonly [first: Test, second: Test])[] = [
  [isPlainNumber, isCounter],
  [isModifier, isBoundNoun],
  [has('beforeNegation'), ({ word }) => /^(않다|못하다)$/.test(word.korean) || word.polite === '마요'],
  [endsIn('and'), is(/^싶다$/)],
  [isBare(/^안$/, 'adverb'), isPredicate],
  [isBare(/^[그저]$/, 'determiner'), isPointedAt],
  // 차 주세요 and 배 주세요 ask for tea and pears.
  [
    ({ word, form }) => form.at(-1) === 'infinitive' && !/^[차배]다$/.test(word.korean),
    is(/^(주다|보다|드리다)$/),
  ],
];

export interface Ranking<R> {
  readonly readings: readonly R[];
  /** Those that the neighbours leave open. Empty if the neighbours say nothing. */
  readonly fitting: readonly R[];
}

/** Puts first, for each word of a sentence, the readings that go with its neighbours'. */
export function rankInContext<R extends Candidate>(words: readonly (readonly R[])[]): Ranking<R>[] {
  const tests = new Map<number, Test>();
  // From the end, so that a word's tie to the one before it has the last say: 열 살 때.
  for (let index = words.length - 2; index >= 0; index--) {
    const pair = PAIRS.find(([first, second]) => words[index]?.some(first) && words[index + 1]?.some(second));
    if (pair) tests.set(index, pair[0]).set(index + 1, pair[1]);
  }
  return words.map((all, index) => {
    const isLast = index === words.length - 1;
    // At the end, 먹어 links to nothing: it is casual speech. Before the end, 바쁘니 asks nothing.
    const isMisplaced = endsIn(isLast ? 'infinitive' : 'casualQuestion');
    const paired = all.filter(tests.get(index) ?? (() => false));
    const fitting = paired.length > 0 ? paired : fittingAlone(all, words[index - 1], isLast);
    const costOf = (reading: R): number =>
      2 * Number(isMisplaced(reading)) + Number(!fitting.includes(reading));
    return { readings: all.toSorted((a, b) => costOf(a) - costOf(b)), fitting };
  });
}

/** With no number before it, 살 counts no years; and 해 ends 뭐 해? as a verb, not as the sun. */
function fittingAlone<R extends Candidate>(
  all: readonly R[],
  previous: readonly R[] | undefined,
  isLast: boolean,
): R[] {
  if (!previous) return [];
  if (isLast && all.some(endsIn('casual'))) return all.filter(isPredicate);
  const isUncounted: Test = (reading) => isCounter(reading) && !has('counted')(reading);
  const followsCount =
    previous.length === 0 ||
    previous.some(
      ({ word, form }) =>
        ['number', 'determiner'].includes(word.partOfSpeech ?? '') || form.includes('numeral'),
    );
  return !followsCount && all.some(isUncounted) ? all.filter((reading) => !isUncounted(reading)) : [];
}
