import { unique } from '../lists.ts';
import type { Ending, StemKind } from './endings.ts';
import { finalOf, lastSyllableOf, withLast } from './jamo.ts';

/** How a stem changes before a vowel. Dropping ㅡ or ㄹ, and 하 becoming 해, count as regular. */
export const CONJUGATIONS = ['regular', 'ㄷ', 'ㅂ', 'ㅅ', 'ㅎ', '르', '러'] as const;

export type Conjugation = (typeof CONJUGATIONS)[number];

/** The shapes that a stem takes. Each holds the whole word so far. */
export interface Stem {
  readonly kind: StemKind;
  /** Whether it can be ordered, suggested or promised. */
  readonly action: boolean;
  readonly honorific: boolean;
  /** Before a consonant: 듣. */
  readonly bare: string;
  /** Before an ending in (으): 들으. */
  readonly open: string;
  /** With 아 or 어, the usual spelling first: 봐, 보아. */
  readonly infinitives: readonly string[];
  /** Whole words that follow no rule. An empty list rules the ending out. */
  readonly exceptions: Partial<Record<Ending, readonly string[]>>;
  /** No ending may add a final consonant to it: 의사 stands for 의사이 in 의사지만, but not in 의사인. */
  readonly clipped?: boolean;
}

const MERGED: Readonly<Record<string, string>> = {
  ㅐ: 'ㅐ',
  ㅔ: 'ㅔ',
  ㅕ: 'ㅕ',
  ㅗ: 'ㅘ',
  ㅚ: 'ㅙ',
  ㅜ: 'ㅝ',
  ㅞ: 'ㅞ',
  ㅣ: 'ㅕ',
};
const MERGED_WITH_H: Readonly<Record<string, string>> = { ㅏ: 'ㅐ', ㅑ: 'ㅒ', ㅓ: 'ㅔ', ㅕ: 'ㅖ' };

/** Short stems that take no vowel, and the long ones that stand in: 갖고, but 가져요. */
const LONG_STEMS: Readonly<Record<string, readonly [string, Conjugation]>> = {
  갖: ['가지', 'regular'],
  딛: ['디디', 'regular'],
  뵙: ['뵈', 'regular'],
  머물: ['머무르', '르'],
  서둘: ['서두르', '르'],
  서툴: ['서투르', '르'],
};

const harmony = (text: string): string => (/[ㅏㅑㅗ]/.test(lastSyllableOf(text)?.vowel ?? '') ? 'ㅏ' : 'ㅓ');
const withVowel = (text: string, vowel: string): string => text + withLast('아', { vowel });

function regularInfinitives(bare: string): string[] {
  const { vowel = '', final = '' } = lastSyllableOf(bare) ?? {};
  const head = bare.slice(0, -1);
  const full = withVowel(bare, harmony(bare));
  if (bare.endsWith('놓')) return [full, `${head}놔`];
  if (final !== '') return [full];
  if (bare.endsWith('하')) return [`${head}해`, `${bare}여`];
  if (bare.endsWith('오')) return [`${head}와`];
  if (bare === '푸') return ['퍼'];
  if (/^([이그저]러|어쩌)$/.test(bare)) return [withLast(bare, { vowel: 'ㅐ' })];
  if (vowel === 'ㅏ' || vowel === 'ㅓ') return [bare];
  // In a compound, 쓰다, 뜨다 and 트다 ignore the vowel before them: 받아써요.
  if (vowel === 'ㅡ') return [withLast(bare, { vowel: /[쓰뜨트]$/.test(bare) ? 'ㅓ' : harmony(head) })];
  const merged = MERGED[vowel];
  return merged ? [withLast(bare, { vowel: merged }), full] : [full];
}

type Shapes = Pick<Stem, 'open' | 'infinitives'>;

/** Null if the stem's spelling rules the conjugation out. */
function shapesOf(bare: string, conjugation: Conjugation): Shapes | null {
  const final = finalOf(bare);
  const cut = withLast(bare, { final: '' });
  const head = bare.slice(0, -1);
  if (conjugation === 'regular') {
    const open = final === '' || final === 'ㄹ' ? bare : `${bare}으`;
    const long = LONG_STEMS[bare] && shapesOf(...LONG_STEMS[bare]);
    if (long) return final === 'ㄹ' ? { ...long, open } : long;
    return { open, infinitives: regularInfinitives(bare) };
  }
  if (conjugation === '르' || conjugation === '러') {
    if (!/.르$/.test(bare) || finalOf(head) !== '') return null;
    const doubled = withLast(head, { final: 'ㄹ' }) + withLast('라', { vowel: harmony(head) });
    return { open: bare, infinitives: [conjugation === '르' ? doubled : `${bare}러`] };
  }
  if (final !== conjugation) return null;
  if (conjugation === 'ㅂ')
    return { open: `${cut}우`, infinitives: [cut + (/^[돕곱]$/.test(bare) ? '와' : '워')] };
  if (conjugation === 'ㅎ') {
    const pointing = /^([이그저]렇|아무렇|어떻)$/.test(bare);
    const vowel = pointing ? 'ㅐ' : MERGED_WITH_H[lastSyllableOf(bare)?.vowel ?? ''];
    return vowel ? { open: cut, infinitives: [withLast(cut, { vowel })] } : null;
  }
  const changed = conjugation === 'ㄷ' ? withLast(bare, { final: 'ㄹ' }) : cut;
  return { open: `${changed}으`, infinitives: [withVowel(changed, harmony(bare))] };
}

function exceptionsOf(bare: string, conjugation: Conjugation, open: string): Stem['exceptions'] {
  if (conjugation === 'ㅎ')
    return {
      surprise: [`${open}네요`, `${bare}네요`],
      casualQuestion: [`${open}니`, `${bare}니`, `${bare}냐`],
    };
  if (/(^|[ 아어여와워해려])주$/.test(bare))
    return { quotedRequest: [`${bare}라고`, `${bare.slice(0, -1)}달라고`] };
  if (bare.endsWith('오')) return { command: [`${bare.slice(0, -1)}와라`, `${bare}너라`, `${bare}거라`] };
  return {};
}

export function stemOf(bare: string, conjugation: Conjugation, kind: StemKind, action: boolean): Stem | null {
  const shapes = shapesOf(bare, conjugation);
  if (!shapes) return null;
  return {
    kind,
    action,
    honorific: false,
    bare,
    ...shapes,
    exceptions: exceptionsOf(bare, conjugation, shapes.open),
  };
}

/** For a stem that ends in the honorific 시: 시어요 is 세요, and nobody honours their own promise. */
export function asHonorific(stem: Stem): Stem {
  const head = stem.bare.slice(0, -1);
  const polite = [`${head}세요`, `${head}셔요`];
  const requests = {
    request: stem.action ? polite : [],
    formalRequest: stem.action ? [`${head}십시오`] : [],
  };
  return {
    ...stem,
    honorific: true,
    exceptions: { polite, ...requests, promise: [], casualLetUs: [], command: [] },
  };
}

/** 말다, "do not", may drop its ㄹ in an order. */
export function asProhibition(stem: Stem): Stem {
  const both = (rest: string): string[] => [`${stem.bare.slice(0, -1)}마${rest}`, `${stem.bare}아${rest}`];
  return { ...stem, exceptions: { polite: both('요'), casual: both(''), command: both('라') } };
}

/** These are said with the copula's 이 left out before any ending: 겁니다, 뭔데요, 누굴까요. */
const MERGING_NOUNS = /(^| )([이그저]?거|뭐|누구|어디|얼마|언제)$/;

/** The stems of a noun with 이다. After a vowel, 이 may be left out. */
export function copulaStemsOf(noun: string, endsInVowel: boolean): Stem[] {
  const bare = `${noun}이`;
  const common = { kind: 'copula', action: false, honorific: false } as const;
  const whole = { ...common, bare, open: bare };
  if (!endsInVowel) {
    return [
      {
        ...whole,
        infinitives: [`${bare}어`],
        exceptions: { polite: [`${bare}에요`], casual: [`${bare}야`] },
      },
    ];
  }
  const exceptions = { polite: [`${noun}예요`], casual: [`${noun}야`] };
  const short: Stem = {
    ...common,
    bare: noun,
    open: noun,
    infinitives: [],
    clipped: !MERGING_NOUNS.test(noun),
    exceptions: { polite: [], casual: [], modifier: [], futureModifier: [], nominal: [], gerund: [] },
  };
  return [short, { ...whole, infinitives: [`${noun}여`, `${bare}어`], exceptions }];
}

export const NEGATIVE_COPULA: Stem = {
  kind: 'copula',
  action: false,
  honorific: false,
  bare: '아니',
  open: '아니',
  infinitives: ['아니어'],
  exceptions: { polite: ['아니에요', '아녜요'], casual: ['아니야', '아냐'], adverb: ['아니게'] },
};

/** Adds an ending written as after 먹: 고, 으면, 은, 어요, 었, 습니다, 는다. */
export function addTo(stem: Stem, ending: string): string[] {
  const fused = (base: string, final: string): string[] => {
    if (final === '') return [base + ending.slice(1)];
    return stem.clipped ? [] : [withLast(base, { final }) + ending.slice(1)];
  };
  const { initial, vowel, final = '' } = lastSyllableOf(ending.charAt(0)) ?? {};
  const dropsL = finalOf(stem.bare) === 'ㄹ';
  if (initial === 'ㅇ' && vowel === 'ㅓ')
    return unique(stem.infinitives.flatMap((base) => fused(base, final)));
  if (initial === 'ㅇ' && vowel === 'ㅡ') {
    if (dropsL && final === 'ㅁ') return fused(stem.open, 'ㄻ');
    return fused(
      dropsL && /^으[니시세십]/.test(ending) ? withLast(stem.open, { final: '' }) : stem.open,
      final,
    );
  }
  if ((dropsL || finalOf(stem.bare) === '') && /^(습|는[다대])/.test(ending)) return fused(stem.bare, final);
  return [(dropsL && initial === 'ㄴ' ? withLast(stem.bare, { final: '' }) : stem.bare) + ending];
}
