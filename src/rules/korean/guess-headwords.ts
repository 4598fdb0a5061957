// For a word that no dictionary holds, such as one of a player's own: tries every headword that its start could be.
import { unique } from '../lists.ts';
import { lastSyllableOf, withLast } from './jamo.ts';
import { keyOf, keysOf, parseNoun, parseStem } from './parse.ts';
import { CONJUGATIONS, stemOf } from './stems.ts';

const LONGEST_TEXT = 20;
const LONGEST_STEM = 7;
/** The finals that an ending can drop or change. */
const LOST_FINALS = ['', 'ㄷ', 'ㄹ', 'ㅂ', 'ㅅ', 'ㅎ'];
/** The vowels of a stem that merge with 아 or 어 into each of these. */
const UNMERGED: Readonly<Record<string, string>> = {
  ㅏ: 'ㅡ',
  ㅓ: 'ㅡ',
  ㅐ: 'ㅏㅓ',
  ㅒ: 'ㅑ',
  ㅔ: 'ㅓ',
  ㅕ: 'ㅣ',
  ㅘ: 'ㅗ',
  ㅙ: 'ㅚ',
  ㅝ: 'ㅜ',
};

function stemsBehind(start: string): string[] {
  const { vowel = '' } = lastSyllableOf(start) ?? {};
  const changed = [vowel, ...(UNMERGED[vowel] ?? '')].flatMap((other) =>
    LOST_FINALS.map((final) => withLast(start, { vowel: other, final })),
  );
  return [start, `${keyOf(start)}르`, ...changed];
}

function isFormOf(text: string, bare: string): boolean {
  return CONJUGATIONS.some((conjugation) =>
    (['verb', 'adjective'] as const).some((kind) => {
      const stem = stemOf(bare, conjugation, kind, kind === 'verb');
      const starts = stem && keysOf(stem).some((key) => key === keyOf(text.slice(0, key.length)));
      return starts && parseStem(text, stem).length > 0;
    }),
  );
}

/** Every spelling that the text would be a form of, if it were a word. Most of them are not. */
export function guessHeadwords(text: string): string[] {
  if (text.length > LONGEST_TEXT) return [];
  const starts = [...text.matchAll(/[가-힣]/g)].map(({ index }) => text.slice(0, index + 1));
  const nouns = starts.filter((noun) => noun !== text && parseNoun(text, noun).length > 0);
  const stems = unique(starts.slice(0, LONGEST_STEM).flatMap(stemsBehind)).filter((bare) =>
    isFormOf(text, bare),
  );
  return unique([...nouns, ...stems.map((bare) => `${bare}다`)]);
}
