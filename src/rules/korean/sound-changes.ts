import { joinSyllable, keysOfLetter, splitSyllable, type Syllable } from './jamo.ts';

// The regular part of the standard pronunciation (표준 발음법); the numbers are its articles.

/** Letters written as pairs: `pairs('ㄱㄲ ㄷㄸ')` turns ㄱ into ㄲ and ㄷ into ㄸ. */
/* @__NO_SIDE_EFFECTS__ */
export function pairs(text: string): Readonly<Record<string, string>> {
  return Object.fromEntries(text.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));
}

/** 9 to 11: a syllable ends on one of seven sounds. */
const CLOSED = pairs(
  'ㄲㄱ ㅋㄱ ㄳㄱ ㄺㄱ ㅅㄷ ㅆㄷ ㅈㄷ ㅊㄷ ㅌㄷ ㅎㄷ ㅍㅂ ㅄㅂ ㄿㅂ ㄵㄴ ㄶㄴ ㄻㅁ ㄼㄹ ㄽㄹ ㄾㄹ ㅀㄹ',
);
const TENSE = pairs('ㄱㄲ ㄷㄸ ㅂㅃ ㅅㅆ ㅈㅉ');
const ASPIRATED = pairs('ㄱㅋ ㄷㅌ ㅂㅍ ㅈㅊ');
const NASAL = pairs('ㄱㅇ ㄷㄴ ㅂㅁ');
const PALATAL = pairs('ㄷㅈ ㅌㅊ');

type Boundary = readonly [final: string, initial: string];

const close = (final: string): string => CLOSED[final] ?? final;

/** What a final keeps, and the letter that it can hand to the next syllable. */
function split(final: string): Boundary {
  const letters = keysOfLetter(final);
  return [letters.slice(0, -1), letters.slice(-1)];
}

/** 12.4, 13, 14 and 17. */
function liaise(final: string, vowel: string): Boundary {
  if (final === '' || final === 'ㅇ') return [final, 'ㅇ'];
  const [kept, moved] = split(final);
  if (moved === 'ㅎ') return liaise(kept, vowel);
  if (kept !== '' && moved === 'ㅅ') return [kept, 'ㅆ'];
  return [kept, 'ㅣㅕ'.includes(vowel) ? (PALATAL[moved] ?? moved) : moved];
}

/** 12.1 and 17. */
function beforeH(final: string, vowel: string): Boundary {
  const [kept, moved] = split(final);
  if (final === 'ㄷ' && 'ㅣㅕ'.includes(vowel)) return ['', 'ㅊ'];
  if (kept !== '' && moved === 'ㅅ') return beforeH(kept, vowel);
  const merged = ASPIRATED[moved] ?? ASPIRATED[close(moved)];
  return merged ? [kept, merged] : [close(final), 'ㅎ'];
}

function join(before: Syllable, { initial, vowel }: Syllable, endsStem: boolean): Boundary {
  const { final } = before;
  if (initial === 'ㅇ') return liaise(final, vowel);
  if (initial === 'ㅎ') return beforeH(final, vowel);
  const [kept, last] = split(final);
  if (last === 'ㅎ' && ASPIRATED[initial]) return [kept, ASPIRATED[initial]];
  if (last === 'ㅎ' && initial === 'ㅅ') return [kept, 'ㅆ'];
  // 10 and 11: 밟 keeps its ㅂ, and a verb's ㄺ keeps its ㄹ before ㄱ.
  const syllable = joinSyllable(before);
  if (final === 'ㄺ' && initial === 'ㄱ' && !'닭흙칡삵'.includes(syllable)) return ['ㄹ', 'ㄲ'];
  const closed = syllable === '밟' ? 'ㅂ' : close(final);
  // 18 to 20.
  if (closed + initial === 'ㄴㄹ' || closed + initial === 'ㄹㄴ') return ['ㄹ', 'ㄹ'];
  if (initial === 'ㄹ' && closed !== '' && closed !== 'ㄹ') return [NASAL[closed] ?? closed, 'ㄴ'];
  if (initial === 'ㄴ' || initial === 'ㅁ') return [NASAL[closed] ?? closed, initial];
  // 23 to 25.
  const tenses =
    closed in NASAL ||
    (/[ㄵㄼㄾ]/.test(final) && syllable !== '덟') ||
    (endsStem && final !== '' && final !== 'ㄹ');
  return [closed, tenses ? (TENSE[initial] ?? initial) : initial];
}

/** 5. */
function vowelOf({ initial, vowel }: Syllable): string {
  if (vowel === 'ㅕ' && 'ㅈㅉㅊ'.includes(initial)) return 'ㅓ';
  return vowel === 'ㅢ' && initial !== 'ㅇ' ? 'ㅣ' : vowel;
}

export function syllablesIn(text: string): Syllable[] {
  return [...text].flatMap((character) => splitSyllable(character) ?? []);
}

/** How a text sounds by rule alone. A verb's stem tenses the 다 of its dictionary form. */
export function pronounce(text: string, isDictionaryForm: boolean): string {
  const written = syllablesIn(text);
  const boundaries = written.map((syllable, index): Boundary => {
    const next = written[index + 1];
    return next
      ? join(syllable, next, isDictionaryForm && index === written.length - 2)
      : [close(syllable.final), ''];
  });
  const spoken = written.map((syllable, index) => {
    const initial = boundaries[index - 1]?.[1] ?? syllable.initial;
    const vowel = vowelOf({ ...syllable, initial });
    return joinSyllable({ initial, vowel, final: boundaries[index]?.[0] ?? '' });
  });
  return text.replace(/[가-힣]/g, () => spoken.shift() ?? '');
}
