import { createAnalyser, type Reading, type Token } from '../../../rules/korean/analyse.ts';
import { type Language, LANGUAGES, type Localized } from '../../../rules/language.ts';
import type { Word } from '../../../rules/words/word.ts';
import type { DeckEntry, WordEntry } from '../deck.ts';
import { BUILT_IN_DECKS, toWord } from '../index.ts';

/** So few words are known in these that no natural sentence could keep to them. */
export const FIRST_DECKS = 12;
export const LEAST_TAUGHT_SHARE = 0.9;

const LONGEST_SENTENCE = 45;
const ONE_GAP = /^([^[\]]*)\[([^[\] ](?:[^[\]]*[^[\] ])?)\]([^[\]]*)$/;
const SENTENCE = /^(?:(?:[가-힣\d%]|\d[.,:-]\d)+[,.?!]? )*(?:[가-힣\d%]|\d[.,:-]\d)+[.?!]$/;

export const analyser = createAnalyser(BUILT_IN_DECKS.flatMap(({ words }) => words.map(toWord)));

const deckNumbers = new Map(
  BUILT_IN_DECKS.flatMap(({ words }, number) => words.map(({ id }) => [id, number])),
);

const analysed = new Map<string, Token<Word>[]>();

function tokensOf(sentence: string): Token<Word>[] {
  const tokens = analysed.get(sentence) ?? analyser.analyseSentence(sentence);
  analysed.set(sentence, tokens);
  return tokens;
}

const unless = (holds: boolean, fault: string): string[] => (holds ? [] : [fault]);

export const withoutBrackets = (sentence: string): string => sentence.replace(/[[\]]/g, '');

export interface Gap {
  readonly text: string;
  readonly isWholeWords: boolean;
  /** The words that it touches. */
  readonly tokens: readonly Token<Word>[];
}

/** Null unless the sentence has exactly one. */
export function gapOf(sentence: string): Gap | null {
  const [, before, text, after] = ONE_GAP.exec(sentence) ?? [];
  if (before === undefined || text === undefined || after === undefined) return null;
  const tokens = tokensOf(withoutBrackets(sentence)).filter(
    (token) => token.start < before.length + text.length && token.start + token.text.length > before.length,
  );
  return { text, isWholeWords: !/[가-힣]$/.test(before) && !/^[가-힣]/.test(after), tokens };
}

/** What is wrong with a Korean sentence, given without brackets. */
export function koreanFaults(sentence: string): string[] {
  return [
    ...unless(SENTENCE.test(sentence), 'needs Hangeul and digits only, single spaces, and a final . ? or !'),
    ...unless(sentence.length <= LONGEST_SENTENCE, `is over ${LONGEST_SENTENCE} characters`),
    ...tokensOf(sentence).flatMap(({ text, readings }) =>
      unless(readings.length > 0, `${text} is no known word with known endings`),
    ),
  ];
}

export function typographyFaults(text: string, language: Language): string[] {
  const spacing =
    language === 'fr'
      ? unless(
          !/[^\u00a0?!][?!;»]|[^\u00a0\d]:|«[^\u00a0]/.test(text),
          'needs a no-break space at ? ! : ; « or »',
        )
      : unless(!/\s[?!:;]/.test(text), 'has a space before ? ! : or ;');
  return [
    ...unless(!/['"]/.test(text), 'has a straight apostrophe or quote'),
    ...unless(!/\s\s|^\s|\s$|\s[.,](\s|$)/.test(text), 'has a stray space'),
    ...spacing,
  ].map((fault) => `${language} ${fault}: ${text}`);
}

/** A translation may end in a note, in parentheses. */
export function translationFaults(korean: string, translations: Localized): string[] {
  return LANGUAGES.flatMap((language) => {
    const text = translations[language];
    const isSentence = /^[\p{Lu}\d«“(].*[.?!…](\u00a0»|”)?( \([^()]+\))?$/u.test(text) && !/[[\]]/.test(text);
    return [
      ...unless(isSentence, `${language} needs a capital, final punctuation and no brackets: ${text}`),
      ...unless(
        !/(?<!안녕하세요|안녕하십니까|여보세요)\?/.test(korean) || text.includes('?'),
        `${language} is not a question: ${text}`,
      ),
      ...typographyFaults(text, language),
    ];
  });
}

function gapFaults({ id, ko, polite }: WordEntry, sentence: string): string[] {
  const gap = gapOf(sentence);
  if (!gap) return ['needs exactly one pair of brackets'];
  const isOwn = ({ word }: Reading<Word>): boolean => word.id === id;
  const own = analyser.analyse(gap.text).filter(isOwn);
  if (own.length === 0) return [`the gap ${gap.text} is not a form of ${ko}`];
  // The copula is joined to its noun.
  if (ko === '이다') return unless(!gap.isWholeWords, 'the gap must be the end of a word');
  if (polite !== undefined) return unless(gap.isWholeWords, 'the gap must be the whole inflected word');
  // A contraction such as 제가 or 뭘 cannot be cut.
  if (gap.text !== ko && gap.text.startsWith(ko)) return ['particles and the copula go outside the gap'];
  // 제 is read as 저 in [제]가.
  const isSubject = gap.tokens.some(({ text }) => /^[내제네]가$/.test(text));
  const fits = isSubject || gap.tokens.every(({ readings }) => readings.length === 0 || readings.some(isOwn));
  return unless(fits, `${gap.tokens.map(({ text }) => text).join(' ')} is not a form of ${ko}`);
}

const sentenceCounts = new Map<string, number>();
for (const { ex } of BUILT_IN_DECKS.flatMap(({ words }) => words)) {
  const sentence = withoutBrackets(ex?.[0] ?? '');
  sentenceCounts.set(sentence, (sentenceCounts.get(sentence) ?? 0) + 1);
}

export function exampleFaults(entry: WordEntry): string[] {
  if (!entry.ex) return ['has no example'];
  const [marked, fr, en] = entry.ex;
  const sentence = withoutBrackets(marked);
  return [
    ...koreanFaults(sentence),
    ...gapFaults(entry, marked),
    ...unless((sentenceCounts.get(sentence) ?? 0) <= 1, 'is also the example of another entry'),
    ...translationFaults(sentence, { fr, en }),
  ];
}

/** The words outside the gaps of a deck's examples. One is taught if any of its readings is, by the deck's end. */
export function otherWordsOf(deck: DeckEntry): { entry: WordEntry; text: string; taught: boolean }[] {
  const number = BUILT_IN_DECKS.indexOf(deck);
  return deck.words.flatMap((entry) => {
    const sentence = entry.ex?.[0] ?? '';
    const inGap = gapOf(sentence)?.tokens ?? [];
    return tokensOf(withoutBrackets(sentence))
      .filter((token) => !inGap.includes(token))
      .map(({ text, readings }) => {
        const taught = readings.some(({ word }) => (deckNumbers.get(word.id) ?? Infinity) <= number);
        return { entry, text, taught };
      });
  });
}

export function taughtShareOf(decks: readonly DeckEntry[]): number {
  const others = decks.flatMap(otherWordsOf);
  return others.filter(({ taught }) => taught).length / Math.max(1, others.length);
}
