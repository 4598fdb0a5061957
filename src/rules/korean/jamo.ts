// The three parts of a syllable, in Unicode's order, written as standalone letters.
export const INITIALS = [...'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ'];
export const VOWELS = [...'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ'];
export const FINALS = ['', ...'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ'];

/** Letters that take two keys. */
const KEYS_OF_COMPOUND: Readonly<Record<string, string>> = {
  ㅘ: 'ㅗㅏ',
  ㅙ: 'ㅗㅐ',
  ㅚ: 'ㅗㅣ',
  ㅝ: 'ㅜㅓ',
  ㅞ: 'ㅜㅔ',
  ㅟ: 'ㅜㅣ',
  ㅢ: 'ㅡㅣ',
  ㄳ: 'ㄱㅅ',
  ㄵ: 'ㄴㅈ',
  ㄶ: 'ㄴㅎ',
  ㄺ: 'ㄹㄱ',
  ㄻ: 'ㄹㅁ',
  ㄼ: 'ㄹㅂ',
  ㄽ: 'ㄹㅅ',
  ㄾ: 'ㄹㅌ',
  ㄿ: 'ㄹㅍ',
  ㅀ: 'ㄹㅎ',
  ㅄ: 'ㅂㅅ',
};
const COMPOUND_OF_KEYS = new Map(Object.entries(KEYS_OF_COMPOUND).map(([letter, keys]) => [keys, letter]));

const FIRST_SYLLABLE = 0xac00;

export interface Syllable {
  readonly initial: string;
  readonly vowel: string;
  /** Empty when there is none. */
  readonly final: string;
}

export function isVowel(letter: string): boolean {
  return VOWELS.includes(letter);
}

export function keysOfLetter(letter: string): string {
  return KEYS_OF_COMPOUND[letter] ?? letter;
}

/** The letter that these keys make; keys that make none come back unchanged. */
export function letterOfKeys(keys: string): string {
  return COMPOUND_OF_KEYS.get(keys) ?? keys;
}

export function joinSyllable({ initial, vowel, final }: Syllable): string {
  const row = INITIALS.indexOf(initial) * VOWELS.length + VOWELS.indexOf(vowel);
  return String.fromCharCode(FIRST_SYLLABLE + row * FINALS.length + FINALS.indexOf(final));
}

export function splitSyllable(character: string): Syllable | null {
  const offset = character.charCodeAt(0) - FIRST_SYLLABLE;
  const row = Math.floor(offset / FINALS.length);
  const initial = INITIALS[Math.floor(row / VOWELS.length)];
  const vowel = VOWELS[row % VOWELS.length];
  const final = FINALS[offset % FINALS.length];
  return initial && vowel && final !== undefined ? { initial, vowel, final } : null;
}

export function hasHangul(text: string): boolean {
  return /\p{Script=Hangul}/u.test(text);
}

export function lastSyllableOf(text: string): Syllable | null {
  return splitSyllable(text.slice(-1));
}

/** The final consonant of a text's last syllable. Empty if there is none. */
export function finalOf(text: string): string {
  return lastSyllableOf(text)?.final ?? '';
}

/** The text with letters of its last syllable replaced. One that ends in no syllable comes back unchanged. */
export function withLast(text: string, letters: Partial<Syllable>): string {
  const last = lastSyllableOf(text);
  return last ? text.slice(0, -1) + joinSyllable({ ...last, ...letters }) : text;
}
