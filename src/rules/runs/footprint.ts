import { hasHangul } from '../korean/jamo.ts';
import { sum } from '../lists.ts';
import { FIELD_WIDTH } from './field.ts';

/**
 * The room that a prompt takes on the smallest field that is drawn: 340 by 240 pixels, with Hangeul at 28.
 * On any larger field a block is drawn inside this footprint, so blocks apart there are apart everywhere.
 */
export interface Footprint {
  readonly width: number;
  /** The block's height, in rows of 40 pixels. */
  readonly rows: number;
  /** Per mille: how far the text would have to shrink to fit on one line. */
  readonly squeeze: number;
  /** Whether the text or its note takes several lines, since one would be too small to read. */
  readonly wraps: boolean;
}

const WIDTHS = { padding: 70, hangul: 84, latinInKorean: 60, latin: 32, note: 19 };
/** Per mille: text shrinks no further than 16 pixels for Korean and 14 for a meaning. See tile.module.css. */
const LEAST_SQUEEZE = { korean: 572, meaning: 737 };
/** A line that wraps is not filled to its end. */
const WRAPPED_LINE = 860;
/** In pixels. */
const HEIGHTS = { row: 40, frame: 4, line: 17, noteLine: 12 };
const MOST_ROWS = 4;
/** A sentence with a gap never shrinks: it is written at 19 pixels, and its translation at 13. */
const GAPPED = { square: 56, narrow: 30, translated: 21, frame: 6, line: 22, translatedLine: 15 };

/** A prompt's note, or a sentence's translation, goes on a second, smaller line. */
export function splitPrompt(prompt: string): { text: string; note: string } {
  const [, text = prompt, note = ''] =
    /^(.*)\n(.*)$/.exec(prompt) ?? /^(.+?)\s+\(([^()]*)\)$/.exec(prompt) ?? [];
  return { text, note };
}

function widthOf(character: string, isKorean: boolean): number {
  // Hangeul, Hanja and emoji are all square.
  if (character >= '\u2e80') return WIDTHS.hangul;
  return isKorean && /[a-z\d]/i.test(character) ? WIDTHS.latinInKorean : WIDTHS.latin;
}

function linesOf(width: number): number {
  return width <= FIELD_WIDTH - WIDTHS.padding ? Math.sign(width) : Math.ceil(width / WRAPPED_LINE);
}

function footprintOfGapped(text: string, translation: string): Footprint {
  const textWidth = sum([...text].map((mark) => (mark >= '\u2e80' ? GAPPED.square : GAPPED.narrow)));
  const translationWidth = translation.length * GAPPED.translated;
  const height =
    GAPPED.frame + linesOf(textWidth) * GAPPED.line + linesOf(translationWidth) * GAPPED.translatedLine;
  return {
    width: Math.min(FIELD_WIDTH, WIDTHS.padding + Math.max(textWidth, translationWidth)),
    rows: Math.min(MOST_ROWS, Math.ceil(height / HEIGHTS.row)),
    squeeze: 1000,
    wraps: true,
  };
}

export function footprintOf(prompt: string): Footprint {
  const { text, note } = splitPrompt(prompt);
  if (prompt.includes('\n')) return footprintOfGapped(text, note);
  const isKorean = hasHangul(text);
  const textWidth = sum([...text].map((character) => widthOf(character, isKorean)));
  const noteWidth = sum([...note].map((mark) => (widthOf(mark, false) * WIDTHS.note) / WIDTHS.latin));
  const lines = linesOf((textWidth * LEAST_SQUEEZE[isKorean ? 'korean' : 'meaning']) / 1000);
  const height = HEIGHTS.frame + lines * HEIGHTS.line + linesOf(noteWidth) * HEIGHTS.noteLine;
  return {
    width: Math.min(FIELD_WIDTH, WIDTHS.padding + Math.ceil(Math.max(textWidth, noteWidth))),
    rows: Math.min(MOST_ROWS, Math.ceil(height / HEIGHTS.row)),
    squeeze: Math.min(1000, Math.floor(((FIELD_WIDTH - WIDTHS.padding) * 1000) / Math.max(1, textWidth))),
    wraps: Math.max(lines, linesOf(noteWidth)) > 1,
  };
}
