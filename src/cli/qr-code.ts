import { renderUnicodeCompact } from 'uqr';

/** From the fixed part of the palette, which themes leave alone. */
const WHITE_ON_BLACK = '\x1b[38;5;231;48;5;16m';
const RESET = '\x1b[0m';

/** Blocks draw the light parts, so without colours it suits a dark background. */
export function drawQrCode(text: string, inColour: boolean): string {
  const lines = renderUnicodeCompact(text, { border: 4 }).split('\n');
  return lines.map((line) => (inColour ? `  ${WHITE_ON_BLACK}${line}${RESET}` : `  ${line}`)).join('\n');
}
