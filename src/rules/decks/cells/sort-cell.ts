import { meaningProblemOf } from '../check-word.ts';
import {
  BRACKETED,
  countWords,
  HANGUL,
  isKorean,
  isSentence,
  LATIN,
  maskBrackets,
  PLAIN_KOREAN,
  tidyText,
  unquoted,
  withoutBrackets,
  withoutMarker,
} from '../text.ts';
import { isRomanisationOf } from './romanisation.ts';

/** A cell's lines, sorted. An answer is never cut at its commas or slashes: `answersOf` reads those. */
export interface SortedCell {
  readonly answers: readonly string[];
  /** Whatever else it says: pronunciations, remarks, examples and their translations. */
  readonly asides: readonly string[];
}

interface Sentence {
  readonly korean: string;
  translation: string;
}

const PLAIN_MEANING = /^[a-zà-öù-ÿœ][a-zà-öù-ÿœ'’,; -]{0,50}$/i;
const PHONETIC = /[ɐ-˿]/;
const SLASHED = /(?<=^| )\/([^/ ][^/]*)\/(?= |$)/g;
const LABEL = /(?<=^|[ ,;])(?:e\.g\.|(?:ex|eg|examples?|exemples?|note|nb|syn|ant|lit|litt|cf) ?[.:)](?=.))/i;
/** A line above the meaning. */
const CAPTION = /^(?:noun|verbe?|adjecti(?:ve|f)|adverbe?|\p{L}{1,3}\.|[([][^()[\]]*[)\]])$/iu;
const REMARK =
  /^(?:[※⚠💡]|(?:used|usually|often|literally|see also|also written|se dit|s['’]emploie|s['’]utilise|utilisée?|souvent|littéralement|voir aussi) \S+ \S)/iu;
const INFINITIVE = /^(?:to |(?:se |s['’]|ne pas )?\p{Ll}+(?:er|ir|re)(?!\p{L}))/u;
/** A spreadsheet's error, or a dash that stands for nothing. */
const NOTHING = /^(?:#N\/A|#[A-Z/0]+[!?]|[^\p{L}\p{N}]*)$/u;
/** Where an example ends and its translation or the next one starts. */
const BETWEEN_SENTENCES =
  /\n|;(?! [a-zà-ÿ])| [-–—=:|/→]+ |(?<=[가-힣][.?!]{0,3}):? ?(?=[("“]?(?:[A-ZÀ-Ý][a-zà-ÿ'’]|[AI] ))|(?<=[가-힣][.?!]) (?=\(?[a-z])|(?<=[a-zà-ÿ] ?[.?!)]) (?=[가-힣])/;

/** A pronunciation or an example in brackets would give the Korean away, so it is set aside. */
function withoutGiveaways(line: string, korean: string, asides: string[]): string {
  const isExample = (inside: string): boolean =>
    /[가-힣] [가-힣]|[가-힣][.?!]/.test(inside) && !HANGUL.test(withoutBrackets(line));
  const setAside = (whole: string, inside: string): string =>
    PHONETIC.test(inside) ||
    /^\[[가-힣]+\]$/.test(whole) ||
    isExample(inside) ||
    isRomanisationOf(inside, korean)
      ? (asides.push(inside), ' ')
      : whole;
  const rest = line.replace(BRACKETED, setAside).replace(SLASHED, setAside);
  // A word that is all in brackets is no pronunciation.
  return rest === line || rest.trim() === '' ? line : tidyText(rest.replace(/^ +[-–—=:] | [-–—=:→] +$/, ''));
}

/** The first line that holds Korean is the word. Later ones are replies, forms or examples. */
export function sortKoreanCell(cell: string): { korean: string; asides: readonly string[] } {
  if (PLAIN_KOREAN.test(cell)) return { korean: cell, asides: [] };
  const asides = cell.split('\n').filter(Boolean).map(withoutMarker);
  const place = asides.findIndex((text) => HANGUL.test(text));
  const [line = ''] = asides.splice(Math.max(0, place), 1);
  const written = unquoted(line.replace(/^\d+ [-–—] /, ''));
  const korean = withoutGiveaways(written, withoutBrackets(written), asides);
  const [, hangul = '', latin = ''] =
    /^([^a-z]*[가-힣][.?!]?)[ /:=,–—-]+([a-z][^가-힣]*)$/i.exec(korean) ?? [];
  return isRomanisationOf(latin, hangul)
    ? { korean: hangul, asides: [latin, ...asides] }
    : { korean, asides };
}

/** Cuts a line where an example or a labelled remark starts. A lone Korean word, as in "honorific of 먹다", stays. */
function cutAside(line: string): [meaning: string, aside: string] {
  const masked = maskBrackets(line);
  const korean = /^[가-힣ㄱ-ㅣ]|(?<=[^\p{L} ] |[:=→])\d*[가-힣]|[가-힣]+(?: [가-힣]|(?<=[요다까])[.?!])/u;
  const start = Math.min(...[masked.search(korean), masked.search(LABEL)].filter((index) => index >= 0));
  if (start > line.length) return [line, ''];
  return [line.slice(0, start).replace(/[\s\-–—:=→~"“«,;/|]+$/, ''), line.slice(start)];
}

/** Whether a later line says something about the meaning, rather than being one more. */
function isRemark(line: string, first: string): boolean {
  const longest = Math.max(...line.split(/[,;/]/).map((part) => countWords(part.trim())));
  // A verb's meanings run longer: « donner un coup de main ».
  const mostWords = INFINITIVE.test(first) && INFINITIVE.test(line) ? 7 : 4;
  return (
    REMARK.test(line) ||
    /[가-힣\p{sc=Han}]/u.test(withoutBrackets(line)) ||
    withoutBrackets(line) === '' ||
    (isSentence(line) && !isSentence(first)) ||
    (/^\p{Lu}\p{Ll}+(?: \p{Ll}+){2}/u.test(line) && /^\p{Ll}/u.test(first)) ||
    longest > Math.max(mostWords, countWords(first) + 2)
  );
}

/** Each line is a meaning, up to the first example or new paragraph. `isAlone` is false if the Korean has a reply. */
export function sortMeaningCell(cell: string, korean: string, isAlone: boolean): SortedCell {
  if (PLAIN_MEANING.test(cell)) return { answers: [cell], asides: [] };
  const answers: string[] = [];
  const asides: string[] = [];
  let isOver = false;
  const lines = cell.split('\n').map(withoutMarker);
  for (const [index, line] of lines.entries()) {
    const [first] = answers;
    isOver ||= first !== undefined && (line === '' || (!isAlone && [first, line].some(isSentence)));
    if (NOTHING.test(line) || (line === korean && lines.length > 1)) continue;
    const isLabel = !first && index < lines.length - 1 && CAPTION.test(line);
    const [text, aside] = cutAside(line);
    if (isOver || isLabel || (first && isRemark(text, first))) asides.push(line);
    else {
      const meaning = unquoted(withoutGiveaways(text, korean, asides));
      const shorter = meaningProblemOf(meaning) === 'meaning_too_long' ? firstPartOf(meaning) : meaning;
      if (shorter !== meaning) asides.push(meaning);
      if (shorter !== '') answers.push(shorter);
      if (aside !== '') asides.push(aside);
    }
    // The lines after a Korean example translate it.
    isOver ||= answers.length > 0 && HANGUL.test(aside) && (text === '' || /[요다까][.?!]?$/.test(aside));
  }
  return { answers, asides };
}

/** Of a cell too long to be an answer, what comes before its explanation. */
function firstPartOf(meaning: string): string {
  const [first = ''] = withoutBrackets(meaning).split(/; |\. | [-–—] |: /, 1);
  return first.trim() || meaning;
}

/** Finds the Korean sentences among asides. Each takes the translation that follows it, or else the next in order. */
export function sortAsides(
  asides: readonly string[],
  word: string,
  areExamples = false,
): { sentences: Sentence[]; remarks: string[] } {
  const sentences: Sentence[] = [];
  const remarks: string[] = [];
  const isExample = (text: string): boolean =>
    /^[^a-z]*[가-힣]/.test(text) &&
    text !== word &&
    (areExamples || (isKorean(text) && /^[^,]*[가-힣] .*[가-힣]|[.?!]$/.test(withoutBrackets(text))));
  for (const aside of asides) {
    const parts = aside
      .replace(new RegExp(`^${LABEL.source} ?`, 'i'), '')
      .split(BETWEEN_SENTENCES)
      .map((part) => withoutMarker(part.trim()));
    const texts = parts.filter((part) => !NOTHING.test(part));
    const awaited = sentences.find(({ translation }) => translation === '');
    if (!texts.some(isExample)) {
      if (
        awaited &&
        !HANGUL.test(aside) &&
        /^\P{L}*\p{Lu}/u.test(aside) &&
        !isRomanisationOf(aside, awaited.korean)
      )
        awaited.translation = aside;
      else if (texts.length > 0) remarks.push(aside);
      continue;
    }
    for (const text of texts) {
      const last = sentences.at(-1);
      if (isExample(text)) sentences.push({ korean: text, translation: '' });
      else if (last?.translation === '' && LATIN.test(text) && !isRomanisationOf(text, last.korean))
        last.translation = unquoted(text.replace(/^\((.*)\)$/, '$1'));
      else remarks.push(text);
    }
  }
  return { sentences, remarks };
}
