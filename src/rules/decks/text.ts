/** Single-spaced words in characters that need no mending: nearly every cell. */
const UNUSUAL = /[^ -~¡-¬®-ÿœŒ’가-힣]|^ | $| {2}/;
/** Zero-width and direction marks, soft hyphens, Hangeul fillers, and halves of a broken pair. */
const INVISIBLE = /[\p{Cf}\p{Cs}\u115f\u1160\u3164\uffa0]|\p{Variation_Selector}/gu;
const FULL_WIDTH = /[！-～]/g;

/** Composed, on one line, with single spaces and nothing invisible. */
export function tidyText(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return text
    .replace(INVISIBLE, '')
    .normalize('NFC')
    .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
