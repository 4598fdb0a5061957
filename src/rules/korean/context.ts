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

const isBoundNoun = is(/^(수|거|것|때|줄|적)$/);
const isModifier = endsIn('modifier', 'pastModifier', 'futureModifier', 'recalledModifier');
const isCounter: Test = ({ word }) => word.partOfSpeech === 'counter';
const isNumber: Test = ({ word, form }) =>
  form.every((part) => part === 'numeral') &&
  (word.partOfSpeech === 'number' ||
    (word.partOfSpeech === 'determiner' && /^(한|두|세|네|스무|몇)$/.test(word.korean)));
/** 이 is "this" far more often than "two", and 일 is "work" as often as "one". */
const isPlainNumber: Test = (reading) => isNumber(reading) && !/^[이일]$/.test(reading.word.korean);

/** Pairs of readings that go together, the surest first: 살 수, 가지 마세요, 사고 싶어요, 열 시, 해 주세요. */
const PAIRS: readonly (readonly [first: Test, second: Test])[] = [
  [isPlainNumber, isCounter],
  [isModifier, isBoundNoun],
  [has('beforeNegation'), is(/^(않다|말다|못하다)$/)],
  [endsIn('and'), is(/^싶다$/)],
  // 차 주세요 and 배 주세요 ask for tea and pears.
  [
    ({ word, form }) => form.at(-1) === 'infinitive' && !/^[차배]다$/.test(word.korean),
    is(/^(주다|보다|드리다)$/),
  ],
];

/** Puts first, for each word of a sentence, the readings that go with one of its neighbour's. */
export function rankInContext<R extends Candidate>(words: readonly (readonly R[])[]): R[][] {
  const ranked = words.map((readings) => [...readings]);
  const promote = (index: number, test: Test): void => {
    ranked[index]?.sort((a, b) => Number(test(b)) - Number(test(a)));
  };
  // From the end, so that a word's tie to the one before it has the last say: 열 살 때.
  for (let index = words.length - 2; index >= 0; index--) {
    const pair = PAIRS.find(([first, second]) => words[index]?.some(first) && words[index + 1]?.some(second));
    if (!pair) continue;
    promote(index, pair[0]);
    promote(index + 1, pair[1]);
  }
  // At the end, 먹어 links to nothing: it is casual speech.
  promote(words.length - 1, (reading) => !endsIn('infinitive')(reading));
  return ranked;
}
