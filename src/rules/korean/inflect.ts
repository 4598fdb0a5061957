import { unique } from '../lists.ts';
import { type Ending, type EndingRule, ENDINGS, type Extension, EXTENSIONS } from './endings.ts';
import { endsInVowel } from './particles.ts';
import {
  addTo,
  asHonorific,
  asProhibition,
  type Conjugation,
  CONJUGATIONS,
  copulaStemsOf,
  NEGATIVE_COPULA,
  type Stem,
  stemOf,
} from './stems.ts';

/** The principal parts. A `Word` has them. */
export interface Inflectable {
  /** The dictionary form. */
  readonly korean: string;
  readonly partOfSpeech: string | null;
  /** The 해요 form, which tells 묻다 "to ask" (물어요) from 묻다 "to bury" (묻어요). Null for a noun. */
  readonly polite: string | null;
}

/**
 * Extensions, then one ending: `['past', 'polite']` is 먹었어요, and `['want', 'formal']` is 먹고 싶습니다.
 * `casual` after an ending in 요 drops the 요: `['shallWe', 'casual']` is 먹을까.
 */
export type Form = readonly (Extension | Ending)[];

/** Verbs whose honorific is another word. `inflect` still gives their regular one, so a drill should skip it. */
export const HONORIFIC_VERBS: Readonly<Record<string, string>> = {
  먹다: '드시다',
  마시다: '드시다',
  자다: '주무시다',
  잠자다: '주무시다',
  있다: '계시다',
  말하다: '말씀하다',
  죽다: '돌아가시다',
  아프다: '편찮다',
};

/** Adjectives that one can wish or decide to be. */
const WILLED = /^(있|행복하|건강하)$/;
/** These take the endings of both verbs and adjectives: 가지 않는데, 좋지 않은데. */
const TWO_KINDS = /^(않|못하|아니하|계시)$/;

/** 거 is the spoken 것, so it always merges with 이다: 겁니다, never 거입니다. */
const UNSAID = /(^| )[이그저]?거(입|이다|이라)/;

export const isExtension = (part: string): part is Extension => part in EXTENSIONS;

function spell(stem: Stem, { spellings }: Pick<EndingRule, 'spellings'>): string[] {
  const variants = spellings[stem.kind] ?? (stem.action ? spellings.action : undefined);
  return variants?.split('|').flatMap((ending) => addTo(stem, ending)) ?? [];
}

/** The words that an ending makes of a stem. */
export function end(stem: Stem, ending: Ending): readonly string[] {
  return stem.exceptions[ending] ?? spell(stem, ENDINGS[ending]);
}

/** The same word in 반말, for an ending that is polite only by its 요. */
export function withoutYo(text: string, ending: Ending): string[] {
  return text.endsWith('요') && ending !== 'polite' && ending !== 'request' ? [text.slice(0, -1)] : [];
}

/** The longer stems that an extension makes of a stem. */
export function extend(stem: Stem, extension: Extension): Stem[] {
  if (extension === 'honorific' && stem.honorific) return [];
  const { gives } = EXTENSIONS[extension];
  const kind = gives ?? (extension === 'not' && stem.kind === 'existence' ? 'adjective' : stem.kind);
  const action = gives
    ? gives === 'verb' || extension === 'progressive' || extension === 'state'
    : stem.action;
  return spell(stem, EXTENSIONS[extension]).flatMap((bare) => {
    if (gives === 'copula') return copulaStemsOf(bare, endsInVowel(bare));
    const longer = stemOf(bare, 'regular', kind, action);
    if (!longer) return [];
    // A tense takes 어 whatever its vowel: 갔어요.
    if (kind === 'past' || kind === 'future') return { ...longer, infinitives: [`${bare}어`] };
    if (extension === 'doNot') return asProhibition(longer);
    if (extension !== 'honorific') return longer;
    const honorific = asHonorific(longer);
    return { ...honorific, exceptions: { ...honorific.exceptions, request: [], formalRequest: [] } };
  });
}

function build(stems: readonly Stem[], [part, ...rest]: Form): string[] {
  if (part === undefined) return [];
  if (isExtension(part)) {
    const longer = stems.flatMap((stem) =>
      part === 'honorific' && stem.honorific ? stem : extend(stem, part),
    );
    return build(longer, rest);
  }
  const words = unique(stems.flatMap((stem) => end(stem, part))).filter((word) => !UNSAID.test(word));
  if (rest.length === 0) return words;
  return rest.join() === 'casual' ? words.flatMap((word) => withoutYo(word, part)) : [];
}

/** What `polite` may be: 먹어요, or the form that people use instead, as in 편찮으세요 and 잘생겼어요. */
const STORED_FORMS: readonly Form[] = [['polite'], ['honorific', 'polite'], ['past', 'polite']];

function stemAs({ korean, partOfSpeech, polite }: Inflectable, conjugation: Conjugation): Stem | null {
  const bare = korean.slice(0, -1);
  if (korean === '아니다') return NEGATIVE_COPULA;
  if (korean === '이다' && polite === '이에요') return copulaStemsOf('', false)[0] ?? null;
  const isVerb = partOfSpeech === 'verb';
  const kind = /[있없]$/.test(bare) ? 'existence' : isVerb ? 'verb' : 'adjective';
  const stem = stemOf(bare, conjugation, kind, isVerb || WILLED.test(bare));
  if (!stem || polite === null) return null;
  if (bare.endsWith('시') && polite === `${bare.slice(0, -1)}세요`) return asHonorific(stem);
  if (bare === '말' && polite === '마요') return asProhibition(stem);
  // The stored spelling is the usual one: 피어요 rather than 펴요.
  const stored = stem.infinitives.filter((infinitive) => `${infinitive}요` === polite);
  return { ...stem, infinitives: unique([...stored, ...stem.infinitives]) };
}

/** The class that the principal parts show. Null for a noun, and if no class gives that polite form. */
export function conjugationOf(word: Inflectable): Conjugation | null {
  const { korean, polite } = word;
  if (polite === null || !korean.endsWith('다')) return null;
  const fits = (conjugation: Conjugation): boolean => {
    const stem = stemAs(word, conjugation);
    return stem !== null && STORED_FORMS.some((form) => build([stem], form).includes(polite));
  };
  return CONJUGATIONS.find(fits) ?? null;
}

/** Empty for a word that does not conjugate. */
export function stemsOf(word: Inflectable): Stem[] {
  const conjugation = conjugationOf(word);
  const stem = conjugation && stemAs(word, conjugation);
  if (!stem) return [];
  return TWO_KINDS.test(stem.bare)
    ? [stem, { ...stem, kind: stem.kind === 'verb' ? 'adjective' : 'verb' }]
    : [stem];
}

/**
 * Every standard spelling of a form, the usual one first: 봐요, 보아요.
 * Empty if the word has no such form, as an adjective has no "let's".
 */
export function inflect(word: Inflectable, form: Form): string[] {
  return build(stemsOf(word).slice(0, 1), form);
}

/** The same for a noun with 이다: 학생이에요, 의사였어요. */
export function withCopula(noun: string, form: Form): string[] {
  return build(copulaStemsOf(noun, endsInVowel(noun)), form);
}
