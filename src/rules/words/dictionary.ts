import { type Answers, compileAnswers, readAttempt } from '../answers/matching.ts';
import { fold, spellingsOf } from '../answers/spelling.ts';
import { createAnalyser, type Reading, type Token } from '../korean/analyse.ts';
import { BOUND_NOUN } from '../korean/context.ts';
import { spellCounts } from '../korean/numbers.ts';
import { type Language, LANGUAGES, type Localized } from '../language.ts';
import { unique } from '../lists.ts';
import { lemmasOf } from './lemmas.ts';
import { likeliestFirst } from './likeliest.ts';
import type { Word } from './word.ts';

type Meanings = Localized<readonly string[]>;

/** The built-in words, looked up by their Korean as a person wrote it, or by their meaning. */
export interface Dictionary {
  wordOf(id: string): Word | undefined;
  /** The words that have this spelling or polite form, in teaching order. Failing that, those it is a variant of. */
  sensesOf(korean: string): readonly Word[];
  /** The one sense that these meanings agree with. Null if there is none, or if they could be of several. */
  senseOf(korean: string, meanings: Meanings): Word | null;
  /** The same, but never through a variant: a synonym is another word to learn. */
  sameWordAs(korean: string, meanings: Meanings): Word | null;
  /** What one word or phrase is a form of, likeliest first: 먹다 for 먹었어요. */
  readingsOf(korean: string): readonly Reading<Word>[];
  /** The same for the word at an index of a sentence, with one reading for each word. */
  readingsAt(sentence: string, index: number, translation: string): Reading<Word>[];
  /** By any form, or by a meaning in either language, the one given first. Likeliest first. */
  find(query: string, language: Language): Word[];
  /** Does ahead, in short steps, the slow part of the first `find` by meaning. */
  prepare(): Iterator<void, void>;
}

const HANGUL = /\p{Script=Hangul}/u;
/** Of the words that only have the query within a longer meaning. */
const MOST_PARTIAL = 20;

/** As the analyser reads it: composed, with single spaces and no punctuation at either end. */
export function bareKorean(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, '');
}

/** Each index is built when it is first needed: a server starts sooner, and an import needs few of them. */
function lazily<T>(build: () => T): () => T {
  let built: T | undefined;
  return () => (built ??= build());
}

function formsOf(korean: string): readonly string[] {
  return compileAnswers([korean], 'ko').forms;
}

/** Textbooks write 4월 and 1주일 where the dictionary has 사월 and 일주일. Other counters would find strangers: 2번 is not 이번. */
function spellNumbers(korean: string): string {
  return /^\d+ ?(월|주일)$/.test(korean) ? spellCounts(korean) : korean;
}

/** What the meanings accept, each tagged with its language. */
function answersIn(meanings: Meanings, mostCells = Infinity): string[] {
  return LANGUAGES.flatMap((language) =>
    compileAnswers(meanings[language].slice(0, mostCells), language).forms.map((form) => language + form),
  );
}

/** A spelling or a meaning, in the form that answers are compared in, and the words that have it. */
type Index = ReadonlyMap<string, readonly Word[]>;

function indexBy(words: readonly Word[], keysOf: (word: Word) => readonly string[]): Index {
  const index = new Map<string, Word[]>();
  for (const word of words)
    for (const form of unique(keysOf(word))) index.set(form, [...(index.get(form) ?? []), word]);
  return index;
}

/**
 * A sense wins if it accepts all that its homonyms accept of the meanings, and the prompt settles a tie.
 * Undefined if none agrees; null if several do, and none wins.
 */
function choose(senses: readonly Word[], meanings: Meanings): Word | null | undefined {
  const given = new Set(answersIn(meanings));
  const shared = (sense: Word, mostCells?: number): string[] =>
    answersIn(sense.meanings, mostCells).filter((answer) => given.has(answer));
  const agreements = senses.map((sense) => ({ sense, answers: shared(sense) }));
  const all = new Set(agreements.flatMap(({ answers }) => answers));
  if (all.size === 0) return undefined;
  const whole = agreements.filter(({ answers }) => answers.length === all.size).map(({ sense }) => sense);
  const [best, ...rivals] = whole.length > 1 ? whole.filter((sense) => shared(sense, 1).length > 0) : whole;
  return best && rivals.length === 0 ? best : null;
}

interface MeaningIndexes {
  readonly prompts: () => Index;
  readonly answers: () => Index;
  /** Each answer of several words, between spaces. */
  readonly phrases: () => Index;
}

function indexMeanings(words: readonly Word[], cellsOf: (word: Word) => Answers[]): MeaningIndexes {
  const by = (keysOf: (cells: Answers[]) => readonly string[]): (() => Index) =>
    lazily(() => indexBy(words, (word) => keysOf(cellsOf(word))));
  return {
    prompts: by(([prompt]) => prompt?.forms ?? []),
    answers: by((cells) => cells.flatMap(({ forms }) => forms)),
    phrases: by((cells) => cells.flatMap(({ phrases }) => phrases.map((phrase) => ` ${phrase} `))),
  };
}

export function createDictionary(words: readonly Word[]): Dictionary {
  const byId = new Map(words.map((word) => [word.id, word]));
  const byKorean = (cellsOf: (word: Word) => readonly string[]): (() => Index) =>
    lazily(() => indexBy(words, (word) => cellsOf(word).flatMap(formsOf)));
  const bySpelling = byKorean(({ korean }) => [korean]);
  const byPolite = byKorean(({ polite }) => (polite === null ? [] : [polite]));
  const byVariant = byKorean(({ koreanVariants }) => koreanVariants);
  const byExample = lazily(() => indexBy(words, ({ examples }) => examples.map(({ korean }) => korean)));
  const compiled = new Map<Word, Localized<Answers[]>>();
  const compile = (word: Word): Localized<Answers[]> => {
    const cellsIn = (language: Language): Answers[] =>
      word.meanings[language].map((cell) => compileAnswers([cell], language));
    const cells = compiled.get(word) ?? { fr: cellsIn('fr'), en: cellsIn('en') };
    compiled.set(word, cells);
    return cells;
  };
  const byMeaning = {
    fr: indexMeanings(words, (word) => compile(word).fr),
    en: indexMeanings(words, (word) => compile(word).en),
  };
  const analyser = createAnalyser(words);

  /** Groups of homonyms, the likeliest first. */
  const lookUp = (korean: string, indexes: readonly (() => Index)[]): (readonly Word[])[] => {
    const forms = unique([korean, spellNumbers(korean)]).flatMap(formsOf);
    return indexes
      .flatMap((index) => forms.map((form) => index().get(form) ?? []))
      .filter(({ length }) => length > 0);
  };
  const agreeing = (korean: string, meanings: Meanings, indexes: readonly (() => Index)[]): Word | null => {
    for (const senses of lookUp(korean, indexes)) {
      const sense = choose(senses, meanings);
      if (sense !== undefined) return sense;
    }
    return null;
  };
  const sensesOf = (korean: string): Word[] => {
    const own = lookUp(korean, [bySpelling, byPolite]);
    return unique((own.length > 0 ? own : lookUp(korean, [byVariant])).flat());
  };
  const readingsOf = (korean: string): readonly Reading<Word>[] => analyser.analyse(bareKorean(korean));

  /** Failing a form, it is read as a spelling with other spaces, or as a variant, and last as several words. */
  const findKorean = (query: string): Word[] => {
    const read = readingsOf(query).map(({ word }) => word);
    const found = read.length > 0 ? read : sensesOf(query);
    if (found.length > 0) return found;
    const spaced = query.includes(' ') ? query : withMissingSpace(query);
    return analyser.analyseSentence(spaced).flatMap(({ readings }) => readings[0]?.word ?? []);
  };
  /** Learners leave out the space before a last verb or adjective: 안먹어요, 먹고싶어요. */
  const withMissingSpace = (query: string): string => {
    for (let cut = query.length - 2; cut > 0; cut--) {
      const [head, tail] = [query.slice(0, cut), query.slice(cut)];
      const endsInVerb = readingsOf(tail).some(({ word }) => word.polite !== null);
      const isWholeWord = head.length > 1 ? readingsOf(head).length > 0 : /^[안못잘]$/.test(head);
      if (endsInVerb && isWholeWord) return `${head} ${tail}`;
    }
    return query;
  };
  // A sentence's words are asked for one after the other.
  let last = { sentence: '', tokens: [] as Token<Word>[] };
  const tokenAt = (sentence: string, index: number): Token<Word> | undefined => {
    if (last.sentence !== sentence) last = { sentence, tokens: analyser.analyseSentence(sentence) };
    return last.tokens.find(({ start, text }) => index >= start && index < start + text.length);
  };
  /** Of nouns that are spelt alike, the bound one is bound in its own example too: 갈 수, but 학생 수. */
  const fittingWords = ({ fitting }: Token<Word>): Word[] => {
    const fitted = unique(fitting.map(({ word }) => word));
    const bound = fitted.filter(
      ({ korean: noun, examples }) =>
        BOUND_NOUN.test(noun) &&
        examples.some(({ korean, gap }) => gap && tokenAt(korean, gap[0])?.fitting.length),
    );
    return bound.length > 0 ? bound : fitted;
  };
  /** Prompts come before other answers. Failing both, it may be a conjugated verb, or part of a longer meaning. */
  const findMeaning = (query: string, languages: readonly Language[]): Word[] => {
    const whole = languages.flatMap((language) =>
      (['prompts', 'answers'] as const).flatMap((kind) =>
        readAttempt(query, language).flatMap((form) => byMeaning[language][kind]().get(form) ?? []),
      ),
    );
    if (whole.length > 0) return whole;
    const verbs = languages.flatMap((language) =>
      lemmasOf(fold(query, language), language).flatMap((lemma) =>
        (['prompts', 'answers'] as const).flatMap((kind) => byMeaning[language][kind]().get(lemma) ?? []),
      ),
    );
    const partial = languages.flatMap((language) => {
      const spellings = spellingsOf(query, language);
      return [...byMeaning[language].phrases()].flatMap(([phrase, holders]) =>
        spellings.some((spelling) => phrase.includes(` ${spelling} `)) ? holders : [],
      );
    });
    return unique([...verbs.filter(({ polite }) => polite !== null), ...partial]).slice(0, MOST_PARTIAL);
  };
  return {
    wordOf: (id) => byId.get(id),
    sensesOf,
    readingsOf,
    readingsAt(sentence, index, translation) {
      const token = tokenAt(sentence, index);
      if (!token) return [];
      const [owner] = byExample().get(sentence) ?? [];
      const {
        fr = '',
        en = '',
        gap = [0, 0],
      } = owner?.examples.find(({ korean }) => korean === sentence) ?? {};
      const isGap = token.start < gap[1] && gap[0] < token.start + token.text.length;
      return likeliestFirst(token.readings, {
        translation: `${translation} ${fr} ${en}`,
        certain: isGap ? owner : undefined,
        fitting: fittingWords(token),
      });
    },
    find: (query, language) =>
      unique(
        HANGUL.test(query)
          ? findKorean(bareKorean(query))
          : findMeaning(query, unique([language, ...LANGUAGES])),
      ),
    *prepare() {
      for (const word of compiled.size < words.length ? words : []) yield void compile(word);
      for (const { prompts, answers, phrases } of Object.values(byMeaning))
        for (const index of [prompts, answers, phrases]) yield void index();
    },
    senseOf: (korean, meanings) => agreeing(korean, meanings, [bySpelling, byPolite, byVariant]),
    sameWordAs: (korean, meanings) => agreeing(korean, meanings, [bySpelling, byPolite]),
  };
}
