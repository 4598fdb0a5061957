import { unique } from '../../lists.ts';
import { koreanProblemOf } from '../check-word.ts';
import {
  BRACKETED,
  HANGUL,
  LATIN,
  splitOutsideBrackets,
  tidyText,
  unquoted,
  withoutMarker,
} from '../text.ts';
import { WORD_LIMITS } from '../tuning.ts';
import type { WordProblem } from '../word-list.ts';
import { isRomanisationOf } from './romanisation.ts';

/** What a cell holds: the answers, and whatever else it said. With no answer, the problem says why. */
export interface CellReading {
  readonly answers: readonly string[];
  readonly notes: readonly string[];
  readonly problem: WordProblem | null;
}

const PLAIN = /^[가-힣][가-힣 ]*$/;
const PARTICLE_PAIR = '(?:을/를|를/을|이/가|가/이|은/는|는/은|와/과|과/와)';
/** 공부(하다), (으)로: the word is right with and without. */
const OPTIONAL = new RegExp(`\\((하다|되다|이다|에서|[으이가을를은는에서도요의들님])\\)`, 'g');
const OPTIONAL_PARTICLES = new RegExp(`\\(${PARTICLE_PAIR}\\)`, 'g');
/** "을/를 즐기다" tells what the verb takes. */
const LEADING_PARTICLES = new RegExp(`(?<![가-힣])${PARTICLE_PAIR} (?=.*[가-힣])`, 'g');
/** The N of "N에게" and the V of "V-고", but not the A of "A형". */
const PLACEHOLDER =
  /(?<![A-Za-z가-힣])(?:(?:(?:N|V|A|Adj|Vst)\d?\/)*(?:N|V|A|Adj|Vst)\d?(?= ?[-~+]|[(은는이가을를에의와과도고])|[NV]\d?(?= |$))/g;
const AFFIX_MARKS = /[-‐–—~∼〜+…_]+|\.{2,}/g;
const HANJA_APART = /(?<![가-힣\p{sc=Han}])\p{sc=Han}+(?![가-힣\p{sc=Han}])/gu;
const DECORATION = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}*★☆^"“”«»]/gu;
/** Dictionaries number their homonyms: 배01, 배². */
const HOMONYM_NUMBER = /(?<=[가-힣])(?:0\d|[1-9]|[¹²³⁴-⁹])(?=$| ?[,;/])/g;
/** Here a comma is a pause, not a list. */
const SENTENCE = /[.?!]$|^(?:네|예|응|아|아니|아니요|아뇨|저기요|그럼), .*(?: |요$|니다$)/;

function alternativesOf(text: string): string[] {
  const isSentence = SENTENCE.test(text) && !/^(?:아니요|아뇨), (?:아니요|아뇨)$/.test(text);
  return splitOutsideBrackets(text, isSentence ? /[;/|=]/g : /[,、;/|=]/g).map(unquoted);
}

/** The Latin letters beside the Korean, when they only spell it. */
function withoutRomanisation(text: string): string {
  const latin = /(?:^|[ /:=,–—-]+)[a-zà-ɏ][a-zà-ɏ '’.?!/-]*(?![a-zà-ɏ가-힣])/i.exec(text)?.[0];
  return latin && isRomanisationOf(latin, text) ? text.replace(latin, ' ').replace(/^[ /:=,–—]+/, '') : text;
}

/** Takes a plain cell apart: the word first, then its variants. */
export function readKoreanCell(cell: string): CellReading {
  if (cell.length <= WORD_LIMITS.korean && PLAIN.test(cell))
    return { answers: [cell], notes: [], problem: null };
  if (!HANGUL.test(cell)) return { answers: [], notes: [], problem: 'no_korean' };

  const lines = cell.split('\n');
  const [line = ''] = lines.splice(
    lines.findIndex((text) => HANGUL.test(text)),
    1,
  );
  const written = unquoted(withoutMarker(line).replace(/^\d+ [-–—] /, ''));
  const asides = [...lines];
  const setAside = (_: string, inside: string): string => (asides.push(inside.trim()), ' ');
  const marked = tidyText(written.replace(DECORATION, '').replace(OPTIONAL_PARTICLES, ''));
  const bare = marked.replace(PLACEHOLDER, '');
  const spellings = unique([bare.replace(OPTIONAL, ''), bare.replace(OPTIONAL, '$1')]).map((spelling) =>
    tidyText(
      withoutRomanisation(spelling.replace(BRACKETED, setAside).replace(BRACKETED, setAside).trim())
        .replace(HANJA_APART, (hanja) => setAside('', hanja))
        .replace(HOMONYM_NUMBER, ''),
    ),
  );
  const stems = spellings.map((spelling) =>
    tidyText(spelling.replace(AFFIX_MARKS, '').replace(LEADING_PARTICLES, '').replace(/ ?:$/, '')),
  );
  const forms = unique(stems.flatMap(alternativesOf));
  const typable = (form: string): boolean => koreanProblemOf(form) === null;
  let answers = forms.filter(typable);
  // "PC방 (피시방)" spells out what the keyboard cannot type, and "[물]" is all there is.
  if (answers.length === 0 && forms.every((form) => koreanProblemOf(form) !== 'korean_too_long')) {
    const spelt = (aside: string): boolean => forms.every((form) => sharesAnEnd(form, aside));
    answers = asides.filter((aside) => typable(aside) && spelt(aside)).slice(0, 1);
  }
  const korean = answers[0];
  if (korean === undefined) {
    const problem = koreanProblemOf(forms.find((form) => HANGUL.test(form)) ?? '');
    return { answers, notes: [], problem: problem === 'korean_too_long' ? problem : 'korean_not_typable' };
  }
  // A grammar pattern keeps its full form in the note.
  const isPattern = bare !== marked || stems[0] !== spellings[0]?.replace(/ ?:$/, '');
  const notes = [...(isPattern ? [marked] : asides), ...forms.filter((form) => !typable(form))].filter(
    (note) =>
      note !== korean &&
      /\p{L}/u.test(note) &&
      !(LATIN.test(note) && !HANGUL.test(note) && isRomanisationOf(note, korean)),
  );
  return { answers, notes: unique(notes), problem: null };
}

function sharesAnEnd(form: string, spelling: string): boolean {
  return !HANGUL.test(form) || form.at(-1) === spelling.at(-1) || form[0] === spelling[0];
}
