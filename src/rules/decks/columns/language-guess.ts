import { type Language, LANGUAGES, type Localized } from '../../language.ts';
import { tally } from '../table.ts';

/** Common words, and the language that each belongs to. */
export type Lexicon = ReadonlyMap<string, Language | 'both'>;

export interface LanguageGuess {
  /** Null when the words do not tell. */
  readonly language: Language | null;
  /** The share of its longer words that are common French or English. */
  readonly familiar: number;
  /** It seems to be in some third language. */
  readonly isOther: boolean;
}

const SPELLINGS: Localized<RegExp> = {
  fr: /[éèêàçùûîôœ]|eau|(?:aux|eux|euse|ique|oire?|eur|aire|ette|isme|iste|elle|iser|ifier)$/,
  en: /th|sh|wh|ck|ee|oo|(?:ing|y|ness|ed|ous|ic|ism|ist|ize|ful|less|ow)$/,
};
const OTHER_SPELLING = /[ñáíóúìòßäöãõåøąęłşğıđơư]|[aoi]$|ung$|sch/;
/** A word belongs to one language when that one uses it this many times more. */
const MOSTLY = 4;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-zß-ɏ]+/g) ?? [];
}

export function buildLexicon(meanings: Localized<readonly string[]>): Lexicon {
  const [french, english] = [tally(wordsOf(meanings.fr.join(' '))), tally(wordsOf(meanings.en.join(' ')))];
  const lexicon = new Map<string, Language | 'both'>();
  for (const word of [...french.keys(), ...english.keys()]) {
    const [fr, en] = [french.get(word) ?? 0, english.get(word) ?? 0];
    lexicon.set(word, fr > en * MOSTLY ? 'fr' : en > fr * MOSTLY ? 'en' : 'both');
  }
  return lexicon;
}

export function guessLanguage(cells: readonly string[], lexicon: Lexicon): LanguageGuess {
  const votes = { fr: 0, en: 0 };
  const longWords = { all: 0, familiar: 0, spelt: 0, other: 0 };
  for (const word of cells.flatMap((cell) => wordsOf(cell.slice(0, 120)))) {
    const known = lexicon.get(word);
    const spelt = known ? undefined : LANGUAGES.find((language) => SPELLINGS[language].test(word));
    if (known && known !== 'both' && word.length > 1) votes[known] += 1;
    if (spelt) votes[spelt] += 0.5;
    if (word.length < 4) continue;
    longWords.all++;
    if (known) longWords.familiar++;
    else if (OTHER_SPELLING.test(word)) longWords.other++;
    else if (spelt) longWords.spelt++;
  }
  const familiar = longWords.all === 0 ? 1 : longWords.familiar / longWords.all;
  const isOther =
    longWords.all >= 3 && familiar < 0.25 && longWords.other > (longWords.familiar + longWords.spelt) / 2;
  const language = votes.fr > votes.en * 2 ? 'fr' : votes.en > votes.fr * 2 ? 'en' : null;
  return { language: isOther ? null : language, familiar, isOther };
}
