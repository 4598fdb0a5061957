import { at, sum, unique } from '../lists.ts';
import { rankInContext } from './context.ts';
import { type Ending, ENDINGS } from './endings.ts';
import { type Inflectable, stemsOf } from './inflect.ts';
import type { Morpheme } from './morphemes.ts';
import { kindOfNumber, numeralsOf } from './numbers.ts';
import { keyOf, keysOf, type Parse, parseNoun, parseStem } from './parse.ts';
import { spellingsWith } from './particles.ts';
import type { Stem } from './stems.ts';

/** A word, and what it carries, in order: 먹다 with `['past', 'copula', 'polite']`, 학교 with `['에서', '은/는']`. */
export interface Reading<W> {
  readonly word: W;
  /** Empty for a headword that does not conjugate. `labelOf` and `nameOfForm` put it into words. */
  readonly form: readonly Morpheme[];
}

/** A spaced word of a sentence, without its punctuation. */
export interface Token<W> {
  readonly text: string;
  /** Where it starts in the sentence. */
  readonly start: number;
  /** Likeliest first. A headword of several words is a reading of each of them. */
  readonly readings: readonly Reading<W>[];
  /** Those that its neighbours leave open. Empty if they say nothing. */
  readonly fitting: readonly Reading<W>[];
}

export interface Analyser<W> {
  /** The readings of one word, or of a phrase such as 먹고 싶어요, likeliest first. Empty if it is misspelt. */
  analyse(text: string): readonly Reading<W>[];
  /** The words of a sentence that have Hangeul in them. */
  analyseSentence(sentence: string): Token<W>[];
}

interface Entry<W> {
  readonly word: W;
  readonly rank: number;
  /** Empty for a word that does not conjugate. */
  readonly stems: readonly Stem[];
}

type Index<W> = ReadonlyMap<string, readonly Entry<W>[]>;

const LONGEST_TEXT = 30;
const MOST_REMEMBERED = 10_000;
const LONGEST_PHRASE = 4;
const TOKEN = /(?:\d[.,:](?=\d)|[\p{L}\p{N}%])+/gu;

const DIGITS = String.raw`\d+(?:[.,:]\d+)*%?[십백천]?[만억]?`;
const LEADING_DIGITS = new RegExp(`^${DIGITS}`);
/** Counters of dates and ranks, which may touch a number in Hangeul: 삼층, 이십오일. Others need a space. */
const JOINED_COUNTER = /^(년|일|층|학년|호|호선|번|분|초|주|주일|개월|인분|등|급)$/;

function indexOf<W extends Inflectable>(words: readonly W[]): Index<W> {
  const index = new Map<string, Entry<W>[]>();
  words.forEach((word, rank) => {
    const stems = stemsOf(word);
    const contracted = (['이/가', '의'] as const).flatMap((particle) =>
      word.korean.length <= 2 ? spellingsWith(word.korean, particle) : [],
    );
    const keys = stems.length > 0 ? stems.flatMap(keysOf) : [word.korean, ...contracted].map(keyOf);
    const entry = { word, rank, stems };
    for (const key of unique(keys)) index.set(key, [...(index.get(key) ?? []), entry]);
  });
  return index;
}

function candidatesFor<W>(text: string, index: Index<W>): Entry<W>[] {
  return unique([...text].flatMap((_, last) => index.get(keyOf(text.slice(0, last + 1))) ?? []));
}

function parsesOf(text: string, { word, stems }: Entry<Inflectable>): Parse[] {
  if (stems.length > 0) return stems.flatMap((stem) => parseStem(text, stem));
  if (text === word.korean) return [[]];
  if (word.partOfSpeech === 'expression')
    return text === `${word.korean}요` && !word.korean.endsWith('요') ? [['요']] : [];
  return word.partOfSpeech === 'determiner' ? [] : parseNoun(text, word.korean);
}

const COMMON: readonly Morpheme[] = [
  'polite',
  'request',
  'formal',
  'past',
  '은/는',
  '이/가',
  '을/를',
  '에',
  '에서',
];

function costOf(part: Morpheme, index: number, form: Parse): number {
  // 감기에 is seldom 감다 made a noun.
  const marked = index < form.length - 1 && part in ENDINGS ? 2 : 0;
  if (COMMON.includes(part)) return marked + 0.5;
  if (part === 'infinitive') return marked + 1;
  if (part === 'become' || part === 'feel') return 3;
  return marked + (part in ENDINGS && ENDINGS[part as Ending].rare ? 4 : 1.5);
}

/** Lower is likelier. A headword or stored polite form wins; then long, common words with common morphemes. */
function unlikelinessOf(text: string, { word, rank, stems }: Entry<Inflectable>, form: Parse): number {
  // Grows about as a logarithm would, by 3.6 from the first word to the 3,500th.
  const rarity = 0.8 * Math.sqrt(Math.sqrt(rank + 100));
  const morphemes = sum(form.map(costOf));
  if (text === word.korean || text === word.polite) return rarity - 100 + morphemes / 1e6;
  const [stem] = stems;
  const seldomMarked = word.partOfSpeech === 'adverb' || word.partOfSpeech === 'number';
  // 지었어요 is seldom 지다, which is written 졌어요.
  const seldomSpelt =
    stem?.infinitives.slice(1).some((key) => keyOf(text.slice(0, key.length)) === key) ?? false;
  return (
    rarity + morphemes - 1.5 * (stem?.bare ?? word.korean).length + (seldomMarked || seldomSpelt ? 3 : 0)
  );
}

function readWord<W extends Inflectable>(text: string, index: Index<W>): Reading<W>[] {
  return candidatesFor(text, index)
    .flatMap((entry) =>
      [...new Map(parsesOf(text, entry).map((form) => [form.join(), form])).values()].map((form) => ({
        reading: { word: entry.word, form },
        cost: unlikelinessOf(text, entry, form),
      })),
    )
    .sort((a, b) => a.cost - b.cost)
    .map(({ reading }) => reading);
}

/** A counter or noun written against its number. Counters come first: in 3일, 일 is "day" before "work". */
function readCounted<W extends Inflectable>(text: string, index: Index<W>): Reading<W>[] {
  const readings = readWord(text, index);
  return ['counter', 'noun']
    .flatMap((kind) => readings.filter(({ word }) => word.partOfSpeech === kind))
    .map(({ word, form }) => ({ word, form: ['counted', ...form] }));
}

function readNumerals<W extends Inflectable>(number: string, index: Index<W>, form: Parse): Reading<W>[] {
  return unique(numeralsOf(number)).flatMap((numeral) =>
    readWord(numeral, index)
      .filter(({ word }) => word.korean === numeral)
      .filter(({ word }) => word.partOfSpeech === (/^[한두세네]$/.test(numeral) ? 'determiner' : 'number'))
      .map(({ word }): Reading<W> => ({ word, form: ['numeral', ...form] })),
  );
}

/** 3,500원을, 5만, 삼층에, and a number such as 스물다섯, which is a reading of each of its numerals. */
function readNumber<W extends Inflectable>(text: string, index: Index<W>): Reading<W>[] {
  const [digits] = LEADING_DIGITS.exec(text) ?? [];
  if (digits === text) return readNumerals(digits.replace(/[^가-힣]/g, ''), index, []);
  if (digits) return readCounted(text.slice(digits.length).trimStart(), index);
  for (let length = text.length; length > 0; length--) {
    const number = text.slice(0, length);
    const kind = kindOfNumber(number);
    if (kind === null) continue;
    const counters = readCounted(text.slice(length), index).filter(({ word }) =>
      kind === 'sino' ? JOINED_COUNTER.test(word.korean) : word.korean === '시',
    );
    if (counters.length > 0) return [...counters, ...readNumerals(number, index, [])];
    const [form] = parseNoun(text, number);
    if (form && length > 1) return readNumerals(number, index, form);
  }
  return [];
}

function read<W extends Inflectable>(text: string, index: Index<W>): Reading<W>[] {
  const readings = readWord(text, index);
  const [best] = readings;
  if (!best) return readNumber(text, index);
  // 삼만 is 30,000 before it is "only three".
  return best.form.join() === '만' && kindOfNumber(text) === 'sino'
    ? [...readNumerals(text, index, []), ...readings]
    : readings;
}

/** Words come in teaching order, which stands for how common they are. Nothing is built until the first call. */
export function createAnalyser<W extends Inflectable>(words: readonly W[]): Analyser<W> {
  let index: Index<W> | undefined;
  let phraseStarts: ReadonlySet<string> | undefined;

  const remembered = new Map<string, readonly Reading<W>[]>();

  function analyse(text: string): readonly Reading<W>[] {
    if (text.length > LONGEST_TEXT) return [];
    index ??= indexOf(words);
    let readings = remembered.get(text);
    if (!readings) {
      readings = read(text, index);
      if (remembered.size >= MOST_REMEMBERED) remembered.clear();
      remembered.set(text, readings);
    }
    return readings;
  }

  /** The headwords of several words that start at the first of these, each with the number that it spans. */
  function phrasesAt(texts: readonly string[]): { span: number; reading: Reading<W> }[] {
    phraseStarts ??= new Set(words.flatMap(({ korean }) => /^(\S+) /.exec(korean)?.[1] ?? []));
    if (!phraseStarts.has(texts[0] ?? '')) return [];
    return texts.slice(1).flatMap((_, more) =>
      analyse(texts.slice(0, more + 2).join(' '))
        .filter(({ word }) => word.korean.split(' ').length === more + 2)
        .map((reading) => ({ span: more + 2, reading })),
    );
  }

  function analyseSentence(sentence: string): Token<W>[] {
    const matches = [...sentence.matchAll(TOKEN)].filter(([text]) => /\p{Script=Hangul}/u.test(text));
    const texts = matches.map(([text]) => text);
    const phrases = texts.flatMap((_, first) =>
      phrasesAt(texts.slice(first, first + LONGEST_PHRASE)).map((phrase) => ({ first, ...phrase })),
    );
    const own = rankInContext(texts.map(analyse));
    return matches.map(({ 0: text, index: start }, position) => {
      const covering = phrases.filter(({ first, span }) => position >= first && position < first + span);
      const whole = covering.map(({ reading }) => reading);
      const { readings, fitting } = at(own, position);
      return {
        text,
        start,
        readings: [...whole, ...readings],
        fitting: fitting.length > 0 ? [...whole, ...fitting] : [],
      };
    });
  }

  return { analyse, analyseSentence };
}
