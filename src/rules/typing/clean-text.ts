import { withoutExcessMarks } from '../combining-marks.ts';
import { keystrokesOf } from '../korean/keystrokes.ts';
import { withoutInvisible } from '../visible.ts';
import { TYPING } from './tuning.ts';

const FULL_WIDTH_OFFSET = 0xfee0;
const UNTYPABLE = /[^가-힣ㄱ-ㅣ0-9 .,?!'"():;~%/-]/gu;

/** All that a log may hold. */
export const LOGGED_KEYS = /^[ㄱ-ㅣ -~]*$/;

/** Turns typographic marks into those that a keyboard has. */
function withPlainMarks(text: string): string {
  return text
    .replace(/[！-～]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[‘’「」]/g, "'")
    .replace(/[“”«»『』]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/…/g, '...')
    .replace(/。/g, '.')
    .replace(/[、·]/g, ',')
    .replace(/\s/g, ' ');
}

/** The keys behind what a field holds. A character that no text has counts as one wrong key. */
export function typedKeysOf(typed: string): string {
  return keystrokesOf(withPlainMarks(typed)).replace(/[^ㄱ-ㅣ -~]/gu, '*');
}

export interface CleanText {
  /** Empty if there was no Hangeul. */
  readonly text: string;
  /** How many characters the Korean keyboard cannot type: Latin letters, Hanja, emoji and rare signs. */
  readonly dropped: number;
  readonly isCut: boolean;
}

/** One line of Hangeul, digits and plain punctuation, with single spaces. */
export function cleanText(raw: string): CleanText {
  const plain = withPlainMarks(withoutExcessMarks(raw).normalize('NFC')).replace(/[^ ]+/g, withoutInvisible);
  const whole = plain
    .replace(UNTYPABLE, '')
    .replace(/ +/g, ' ')
    .replace(/\( ?\)/g, '')
    .replace(/ +/g, ' ')
    .trim();
  const { kept } = TYPING.pasted;
  const isCut = whole.length > kept;
  const lastSpace = whole.lastIndexOf(' ', kept);
  const text = isCut ? whole.slice(0, lastSpace > 0 ? lastSpace : kept) : whole;
  return { text: /[가-힣ㄱ-ㅣ]/.test(text) ? text : '', dropped: plain.match(UNTYPABLE)?.length ?? 0, isCut };
}
