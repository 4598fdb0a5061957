import { fold } from '../answers/spelling.ts';
import { spellCounts } from '../korean/numbers.ts';
import type { Localized } from '../language.ts';
import { at, minBy, unique } from '../lists.ts';
import type { DrillMark } from './drills/question.ts';
import { ordersOf } from './variants/orders.ts';
import {
  isNominal,
  isOneClause,
  type Lexicon,
  particlesOf,
  type Token,
  tokenise,
} from './variants/tokens.ts';
import { formalOf, wordingsOf } from './variants/wordings.ts';

/** A grammar point's sentence. */
export interface ModelSentence {
  /** Square brackets mark what it teaches, which no derived variant changes or leaves out. */
  readonly ko: string;
  readonly cue: string;
  readonly en: string;
  readonly also?: readonly string[];
  readonly variants?: readonly string[];
}

/** What may be written at one place, the usual wording first. An empty one means that it may be left out. */
type Slot = readonly string[];

/** Any choice of one wording from each slot is a right sentence. */
export type Pattern = readonly Slot[];

const SPEAKER = /^(저는|나는|우리는|저희는)$/;
const ANY_SPEAKER = /^(저|나|제|내|우리|저희)$/;
const OURS =
  /^(엄마|아빠|어머니|아버지|부모님|할머니|할아버지|형|누나|오빠|언니|동생|남편|아내|아들|딸|가족|집|학교|회사|선생님)$/;
const MINE = /^(친구|방|가방|이름|생일|고향|취미)$/;
const NOT_MINE = /^(엄마|아빠|집|학교|회사)$/;
/** A 해요 form that invites or asks has no 합니다 twin, and a closing note names the style wanted. */
const KEEPS_STYLE = /let’s|shall|please|\)$/i;

/** The model with each filling of its gap, then its listed variants with theirs. */
function modelsOf({ ko, also = [], variants = [] }: ModelSentence): string[] {
  const fillings = [/\[(.*)\]/.exec(ko)?.[1] ?? '', ...also];
  const bracketed = variants.map((variant) => {
    const spaced = ` ${variant.replace(/[.,?!]/g, ' ')} `;
    const filling = fillings.find((text) => spaced.includes(` ${text} `));
    if (filling === undefined) return null;
    const start = spaced.indexOf(` ${filling} `);
    return `${variant.slice(0, start)}[]${variant.slice(start + filling.length)}`;
  });
  const filled = [ko, ...bracketed].flatMap((text) =>
    text === null ? [] : fillings.map((filling) => text.replace(/\[.*\]/, `[${filling}]`)),
  );
  // A variant that words the gap in its own way is taken whole, but for a subject that may be left out.
  const whole = variants
    .filter((_, index) => bracketed[index] === null)
    .map((variant) => variant.replace(/^(저는 )?(.*)$/, '$1[$2]'));
  return unique([...filled, ...whole]);
}

/** Korean leaves out the subject that English must say. */
function addedSubject(tokens: readonly Token[], en: string): Slot[] {
  const last = at(tokens, tokens.length - 1);
  const isTaken = tokens.some(
    ({ word, form, stop }) =>
      form.includes('은/는') ||
      ANY_SPEAKER.test(word?.korean ?? '') ||
      word?.partOfSpeech === 'expression' ||
      stop === ',',
  );
  if (isTaken || last.stop !== '.' || !/(요|니다)$/.test(last.text) || last.text.endsWith('세요')) return [];
  if (/^I[ ’]/.test(en)) return [['', '저는', '전', ...(last.form.includes('promise') ? ['제가'] : [])]];
  return /^We[ ’]/.test(en) ? [['', '우리는', '우린', '저희는']] : [];
}

/** The same for "my". */
function addedOwner(token: Token, previous: Token | undefined, en: string): Slot[] {
  const { word } = token;
  const startsPhrase = !previous || particlesOf(previous).some((particle) => particle !== '의');
  if (word?.partOfSpeech !== 'noun' || !startsPhrase || !(OURS.test(word.korean) || MINE.test(word.korean)))
    return [];
  const isMine = word.meanings.en.some((meaning) =>
    en.toLowerCase().includes(`my ${meaning.replace(/ \(.*/, '').toLowerCase()}`),
  );
  if (!isMine && !(/^(엄마|아빠)$/.test(word.korean) && /^(Mum|Dad)\b/.test(en))) return [];
  return [
    ['', ...(NOT_MINE.test(word.korean) ? [] : ['제']), ...(OURS.test(word.korean) ? ['우리', '저희'] : [])],
  ];
}

/** The 합니다 wordings of a sentence's last word. Null if it must stay in 해요 style, as when that is the point. */
function formalEnding(tokens: readonly Token[]): Slot | null {
  const last = at(tokens, tokens.length - 1);
  const isThePoint =
    last.inGap &&
    tokens.filter(({ inGap }) => inGap).length === 1 &&
    last.form.every((part) => part === 'polite' || part === 'copula');
  const formal = isThePoint ? [] : formalOf(last);
  if (formal.length > 0) return formal;
  return /(세요|니다)$|^(네|아니요)$/.test(last.text) ? [last.text] : null;
}

function patternsOfSentence(
  tokens: readonly Token[],
  ending: Slot | null,
  en: string,
  lexicon: Lexicon,
): Pattern[] {
  const isSimple = isOneClause(tokens, lexicon);
  return ordersOf(tokens, lexicon).map((order) =>
    order.flatMap((token, index) => {
      const [previous, next] = [order[index - 1], order[index + 1]];
      const wordings = !next && ending ? ending : wordingsOf(token, previous, next);
      const isSpeaker = SPEAKER.test(token.text) || (isSimple && token.text === '제가');
      const isOptional = isSpeaker && !token.inGap && isNominal(token);
      const slot = [...wordings.map((text) => text + token.stop), ...(isOptional ? [''] : [])];
      return [...addedOwner(token, previous, en), slot];
    }),
  );
}

/** All that is accepted for a sentence. The first wordings of the first pattern spell the model itself. */
export function patternsOf(sentence: ModelSentence, lexicon: Lexicon): Pattern[] {
  const { en } = sentence;
  return modelsOf(sentence).flatMap((model) => {
    const parts = tokenise(model, en, lexicon);
    const endings = parts.map(formalEnding);
    const canBeFormal = !KEEPS_STYLE.test(en) && endings.every((ending) => ending !== null);
    const subject = parts.length === 1 ? addedSubject(at(parts, 0), en) : [];
    return (canBeFormal ? [false, true] : [false]).flatMap((isFormal) =>
      parts.reduce<Pattern[]>(
        (starts, tokens, index) => {
          const ends = patternsOfSentence(tokens, isFormal ? (endings[index] ?? null) : null, en, lexicon);
          return starts.flatMap((start) => ends.map((end) => [...start, ...end]));
        },
        [subject],
      ),
    );
  });
}

let lastMarked: { sentence: ModelSentence; lexicon: Lexicon; patterns: Pattern[] } | undefined;

/** One sentence is marked several times in a row, and its patterns are slow to derive. */
function keptPatternsOf(sentence: ModelSentence, lexicon: Lexicon): Pattern[] {
  if (lastMarked?.sentence !== sentence || lastMarked.lexicon !== lexicon)
    lastMarked = { sentence, lexicon, patterns: patternsOf(sentence, lexicon) };
  return lastMarked.patterns;
}

const lettersOf = (text: string): string => text.normalize('NFC').replace(/[^\p{L}\p{N}]/gu, '');
const wordsOf = (text: string): string[] => text.split(/\s+/).map(lettersOf).filter(Boolean);
const join = (words: readonly string[]): string => words.filter(Boolean).join(' ');

/** Each choice of wordings that spells these letters. */
function spellings([slot, ...rest]: Pattern, letters: string): string[][] {
  if (!slot) return letters === '' ? [[]] : [];
  return slot.flatMap((wording) => {
    const start = lettersOf(wording);
    return letters.startsWith(start)
      ? spellings(rest, letters.slice(start.length)).map((end) => [wording, ...end])
      : [];
  });
}

/** The sentence of a pattern that keeps most of the words typed. */
function nearest(pattern: Pattern, words: readonly string[]): string {
  return join(
    pattern.map((slot) => {
      const typed = slot.find((wording) => words.includes(lettersOf(wording)));
      const isAttempted = words.some((word) => slot[0] !== '' && word.startsWith(at(slot, 0).charAt(0)));
      return typed ?? (slot.includes('') && !isAttempted ? '' : at(slot, 0));
    }),
  );
}

function distance(expected: readonly string[], typed: readonly string[]): number {
  const missing = expected.filter((word) => !typed.includes(word));
  const extra = typed.filter((word) => !expected.includes(word));
  const moved = expected.filter((word, index) => typed[index] !== word);
  return missing.length + extra.length + moved.length / 100;
}

/** Names the first word that differs. */
function explainMiss(expected: readonly string[], typed: readonly string[]): Localized | null {
  const isRespaced = (word: string, words: readonly string[]): boolean =>
    words.some((_, first) => [2, 3].some((span) => words.slice(first, first + span).join('') === word));
  const absentFrom = (words: readonly string[], others: readonly string[]): string[] =>
    words.filter(
      (word, index) =>
        !others.includes(word) &&
        !isRespaced(word, others) &&
        !others.some((other) =>
          [index - 1, index].some((first) => words.slice(first, first + 2).join('') === other),
        ),
    );
  const missing = absentFrom(expected, typed);
  const [extra] = absentFrom(typed, expected);
  const wanted = missing.find((word) => extra?.startsWith(word.charAt(0))) ?? missing[0];
  if (missing.length === expected.length && expected.length > 1) return null;
  if (wanted && extra)
    return {
      fr: `On attendait ${wanted} à la place de ${extra}.`,
      en: `${wanted} was expected in place of ${extra}.`,
    };
  if (wanted) return { fr: `Il manque ${wanted}.`, en: `${wanted} is missing.` };
  if (extra) return { fr: `${extra} est en trop.`, en: `${extra} is not needed.` };
  return typed.length > expected.length
    ? { fr: 'Il y a un mot en trop.', en: 'There is a word too many.' }
    : {
        fr: 'Les mots sont les bons, mais pas leur ordre.',
        en: 'The words are right, but their order is not.',
      };
}

/** Whether a typed sentence is a fair rendering. Spacing and punctuation never make it wrong. */
export function markSentence(sentence: ModelSentence, typed: string, lexicon: Lexicon): DrillMark {
  const patterns = keptPatternsOf(sentence, lexicon);
  // Digits would dodge a gap that is about reading a number.
  const attempts = unique([typed, ...(/\d/.test(sentence.cue) ? [] : [spellCounts(typed)])]);
  for (const attempt of attempts) {
    const matches = patterns.flatMap((pattern) => spellings(pattern, lettersOf(attempt))).map(join);
    const exact = matches.find((match) => fold(match, 'ko') === fold(attempt, 'ko'));
    const expected = exact ?? matches[0];
    if (expected !== undefined) return { right: true, expected, misspaced: !exact, slip: null };
  }
  const words = wordsOf(typed);
  const candidates = patterns.map((pattern) => nearest(pattern, words));
  const expected = minBy(candidates, (candidate) => distance(wordsOf(candidate), words)) ?? '';
  const slip = explainMiss(wordsOf(expected), words);
  return {
    right: false,
    expected: slip ? expected : sentence.ko.replace(/[[\]]/g, ''),
    misspaced: false,
    slip,
  };
}
