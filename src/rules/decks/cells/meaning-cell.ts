import { withoutNotes } from '../../answers/spelling.ts';
import { meaningProblemOf } from '../check-word.ts';
import {
  BRACKETED,
  HANGUL,
  maskBrackets,
  splitOutsideBrackets,
  tidyText,
  unquoted,
  withoutMarker,
} from '../text.ts';
import { WORD_LIMITS } from '../tuning.ts';
import type { WordProblem } from '../word-list.ts';
import type { CellReading } from './korean-cell.ts';
import { isRomanisationOf } from './romanisation.ts';

/** Bare words, or a list of them. */
const PLAIN = /^[a-zà-öù-ÿœ](?:[a-zà-öù-ÿœ'’-]|[,;]? ?[a-zà-öù-ÿœ](?<=[,; ].))*$/i;
const PHONETIC = /[ɐ-˿]/;
const SLASHED = /(?<=^| )\/([^/ ][^/]*)\/(?= |$)/g;
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}\p{sc=Hangul}ʼµ]+/gu;
const EMOJI = /[\p{Emoji_Presentation}\p{Emoji_Modifier}❤☀]/gu;
const EXAMPLE_LABEL = /(?:^|[ ,;])(?:e\.g\.|ex\.|(?:ex|eg|example|exemple|note|nb) ?[:)])/i;
const PART_OF_SPEECH = /^(?:n|v|vt|vi|adj|adv|n\.? ?[mf])\. (?=.)/;
const SENSE_NUMBER = / (?:[2-9][.)] |[②-⑨])/g;
const BETWEEN_CLAUSES = /[;|•·、]| \/ ?|\/ /g;
/** Not the comma of 1,000. */
const BETWEEN_WORDS = /(?<!\d),|,(?!\d)/g;
const SLASHED_WORDS = /^(?:to )?\p{L}[\p{L}’'-]+(?:\/(?:to )?\p{L}[\p{L}’'-]+)+$/u;

/** Only round brackets, closed and one deep, are notes to the game. */
function withRoundBrackets(line: string): string {
  let depth = 0;
  const flat = line.replace(/[([{【〔]|[)\]}】〕]/g, (bracket, index: number) => {
    if ('([{【〔'.includes(bracket)) return ++depth === 1 ? '(' : '';
    if (depth === 0) return /\b\w$/.test(line.slice(0, index)) ? bracket : '';
    return --depth === 0 ? ')' : '';
  });
  return depth > 0 ? `${flat})` : flat;
}

function withoutPronunciation(line: string, korean: string): string {
  const drop = (whole: string, inside: string): string =>
    PHONETIC.test(inside) || isRomanisationOf(inside, korean) ? ' ' : whole;
  return line.replace(BRACKETED, drop).replace(SLASHED, drop);
}

/** Cuts a line where its example starts. One Korean word, as in "honorific of 먹다", is a note instead. */
function cutExample(line: string): readonly [string, string] {
  const masked = maskBrackets(line);
  const starts = [masked.search(HANGUL), masked.search(EXAMPLE_LABEL)].filter((index) => index >= 0);
  if (starts.length === 0) return [line, ''];
  const start = Math.min(...starts);
  const [before, after] = [line.slice(0, start), line.slice(start)];
  if (/\p{L} $/u.test(before) && /^[가-힣]+(?:$|[,;]| ?\()/.test(after)) {
    return cutExample(before + after.replace(/^[가-힣]+/, '($&)'));
  }
  return [before.replace(/[\s\-–—:=→~"“«]+$/, ''), after.replace(/^[ ,;]/, '')];
}

/** In "Yes, I understand." the comma is a pause. */
function isSentence(clause: string, korean: string): boolean {
  if (korean.includes(',')) return true;
  if (!/^\p{Lu}.*[.?!]$/u.test(clause) || /[.?!],/.test(clause)) return false;
  return korean.includes(' ') || /(?:[^\s,]+ ){2}[^\s,]/.test(clause);
}

function itemsOf(line: string, korean: string): string[] {
  const senses = /^(?:1[.)]|①)/.test(line) ? splitOutsideBrackets(line, SENSE_NUMBER) : [line];
  return senses
    .flatMap((sense) => splitOutsideBrackets(unquoted(withoutMarker(sense)), BETWEEN_CLAUSES))
    .flatMap((clause) => (isSentence(clause, korean) ? clause : splitOutsideBrackets(clause, BETWEEN_WORDS)))
    .flatMap((item) => (SLASHED_WORDS.test(item) ? item.split('/') : item))
    .map((item) =>
      tidyText(
        unquoted(withoutMarker(item))
          .replace(PART_OF_SPEECH, '')
          .replace(/\( ?\)/g, ''),
      ),
    )
    .filter((item) => /[\p{L}\p{N}]/u.test(item) && !/^(?:etc\.*|#N\/A|#[A-Z/0]+[!?])$/.test(item));
}

function sortItems(items: readonly string[], notes: string[]): CellReading {
  const answers: string[] = [];
  let problem: WordProblem = notes.length > 0 ? 'meaning_not_typable' : 'no_meaning';
  const isOnlyNotes = items.every((item) => withoutNotes(item).trim() === '');
  for (const written of items) {
    // "(subject particle)" is the meaning when there is no other.
    const item = isOnlyNotes ? tidyText(written.replace(/[()]/g, ' ')) : written;
    const found = meaningProblemOf(item);
    if (found) notes.push(item);
    const bare = found === 'meaning_too_long' ? withoutNotes(item).trim() : null;
    if (!found) answers.push(item);
    else if (bare && !meaningProblemOf(bare)) answers.push(bare);
    else problem = found;
  }
  return { answers, notes, problem: answers.length > 0 ? null : problem };
}

/** Splits a plain cell into its meanings. Examples, and what cannot be typed, become notes. */
export function readMeaningCell(cell: string, korean: string): CellReading {
  if (cell.length <= WORD_LIMITS.meaning && PLAIN.test(cell) && !korean.includes(',')) {
    return { answers: cell.split(/[,;] ?/), notes: [], problem: null };
  }
  const items: string[] = [];
  const notes: string[] = [];
  let inExamples = false;
  for (const line of cell.split('\n')) {
    if (inExamples) {
      notes.push(line);
      continue;
    }
    const [gloss, example] = cutExample(withRoundBrackets(line.replace(EMOJI, '')));
    const masked = maskBrackets(gloss);
    const latin = gloss.replace(OTHER_SCRIPT, (run, index: number) =>
      masked[index] === '_' ? run : (notes.push(run), ' '),
    );
    const spoken = withoutPronunciation(latin, korean);
    // "김치: (kimchi)" has nothing else to say.
    const isAll = !cell.includes('\n') && !/\p{L}/u.test(spoken);
    items.push(...itemsOf(tidyText(isAll ? latin : spoken), korean));
    if (example !== '' && example !== korean) notes.push(example);
    // The lines after a Korean example translate it.
    inExamples = items.length > 0 && gloss === '' && example !== '';
  }
  return sortItems(items, notes);
}
