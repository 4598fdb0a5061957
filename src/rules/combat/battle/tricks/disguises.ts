// Each takes a prompt in Korean, French or English. One too short for its disguise gets a simpler one.
import { hasHangul } from '../../../korean/jamo.ts';
import { keystrokesOf } from '../../../korean/keystrokes.ts';
import type { Random } from '../../../random.ts';

const HIDDEN = '•';
const LETTER = /\p{L}/u;

export function hideAll(text: string): string {
  return text.replace(/[\p{L}\p{N}]/gu, HIDDEN);
}

/** Korean falls apart into its letters. In a meaning, the letters inside each word are shuffled. */
export function shatter(text: string, random: Random): string {
  if (hasHangul(text)) return keystrokesOf(text);
  return text.replace(/(?<=\p{L})\p{L}{2,}(?=\p{L})/gu, (inside) => random.shuffle([...inside]).join(''));
}

/** Hides a syllable, a letter of a lone syllable, or a third of a meaning's letters. The first always shows. */
export function hideSome(text: string, random: Random): string {
  const marks = [...([...text].length === 1 ? keystrokesOf(text) : text)];
  const places = marks.flatMap((mark, index) => (index > 0 && LETTER.test(mark) ? index : []));
  const count = hasHangul(text) ? 1 : Math.ceil(places.length / 3);
  const hidden = random.shuffle(places).slice(0, count);
  return marks.map((mark, index) => (hidden.includes(index) ? HIDDEN : mark)).join('');
}

export function reverse(text: string): string {
  return [...([...text].length === 1 ? keystrokesOf(text) : text)].reverse().join('');
}
