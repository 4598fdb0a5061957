import { isRomanisationOf } from '../cells/romanisation.ts';
import { HANGUL, LATIN, maskBrackets, splitOutsideBrackets, withoutMarker } from '../text.ts';

export interface CutLine {
  /** The Korean first, whichever way round the line was. */
  readonly cells: readonly string[];
  /** What stood between the two languages, without its spaces. */
  readonly gap: string;
}

/** What people put between the parts of a line, short of a plain space. */
export const BETWEEN_PARTS =
  /\s*\t\s*| {2,}(?:[-–—=:|→] +)?| +(?:[-–—]+|:+|\|) +|: +| *(?:<?[-=]+>|[→⇒↔➔➜⟶]) *| =+ /g;
const SIGNS = '\\s\\-–—=:;,|/\\\\<>→⇒↔➔➜⟶←~*#@$%&+^•·';
const PLAIN_LINE =
  /^([가-힣]+(?: [가-힣]+)*)(?: ?([-–—=:→]) | )([a-zà-ÿœ][a-zà-ÿœ'’,]*(?:[ -][a-zà-ÿœ'’,]+)*)$/i;
const GAP = new RegExp(`(?:[${SIGNS}]|\\.{2,}|…)+`, 'g');
/** A letter that belongs to the Korean, as in T셔츠, PC방 and "N 옆에". */
const LETTERS_IN_KOREAN =
  /(?<![\p{L}'’])(?:[A-Z]{1,4}(?=[가-힣])|[NVA](?=[-/~(][NVA(가-힣])|^[NV](?= [가-힣]))|(?<=[가-힣])[A-Z]{1,3}(?![\p{L}])/gu;

function partsOf(text: string): string[] {
  return splitOutsideBrackets(text, BETWEEN_PARTS);
}

/** Where to cut between two places: at a sign if there is one, otherwise at the space next to the Korean. */
function gapBetween(masked: string, from: number, to: number, koreanFirst: boolean): [number, number] {
  const gaps = [...masked.slice(from, to).matchAll(GAP)];
  // After the Korean come its own brackets and Hanja, then perhaps the digits of the meaning.
  const isOwn = (gap: RegExpExecArray): boolean => !/\d/.test(masked.slice(from, from + gap.index));
  const gap =
    gaps.find(([text]) => /[^ ,]| {2}/.test(text)) ??
    gaps.find(([text]) => text !== ' ') ??
    (koreanFirst ? gaps.findLast(isOwn) : gaps.at(-1));
  return gap ? [from + gap.index, from + gap.index + gap[0].length] : koreanFirst ? [from, from] : [to, to];
}

function lastIndexOf(text: string, letters: RegExp, before: number): number {
  let index = before - 1;
  while (index >= 0 && !letters.test(text.charAt(index))) index--;
  return index;
}

/** "물 (eau)" and "water (물)": the brackets hold the other half. */
function cutAtBrackets(line: string): CutLine | null {
  const [, outside = '', inside = ''] = /^([^()[\]]+)[([](.+)[)\]]$/.exec(line) ?? [];
  const [korean, meaning] = HANGUL.test(outside) ? [outside, inside] : [inside, outside];
  const isPair = HANGUL.test(korean) && LATIN.test(meaning) && !HANGUL.test(meaning);
  return isPair && !isRomanisationOf(meaning, korean)
    ? { cells: [korean.trim(), meaning.trim()], gap: '(' }
    : null;
}

/** Cuts a line where Hangeul meets Latin letters. Null if it does not hold both a word and a meaning. */
export function cutLine(written: string): CutLine | null {
  const line = withoutMarker(written.trim()).trimStart();
  const plain = PLAIN_LINE.exec(line);
  if (plain) return { cells: [plain[1] ?? '', plain[3] ?? ''], gap: plain[2] ?? '' };

  const numbered = /^\d{1,6}(?:\s+[-–—|]?\s*|[,;])(?=[가-힣])/.exec(line)?.[0] ?? '';
  const text = line.slice(numbered.length);
  const masked = maskBrackets(text).replace(LETTERS_IN_KOREAN, (letters) => '가'.repeat(letters.length));
  const hangulAt = masked.search(HANGUL);
  const latinAt = masked.search(LATIN);
  // "하나 - 1" and "1 - 하나" have no letter to go by.
  const meaningAt = latinAt >= 0 ? latinAt : masked.search(/(?<=[^가-힣\d])\d+(?![\d가-힣])/);
  if (hangulAt < 0 || meaningAt < 0) {
    const number = numbered.replace(/\D/g, '');
    return (
      cutAtBrackets(text) ??
      (number && hangulAt >= 0 && /[-–—|,;]/.test(numbered) ? { cells: [text, number], gap: '-' } : null)
    );
  }
  const koreanFirst = hangulAt < meaningAt;
  const second = Math.max(hangulAt, meaningAt);
  const firstEnd = lastIndexOf(masked, koreanFirst ? HANGUL : LATIN, second) + 1;
  const [start, end] = gapBetween(masked, firstEnd, second, koreanFirst);
  const [before, after] = [partsOf(text.slice(0, start)), partsOf(text.slice(end))];
  const gap = text.slice(start, end).replaceAll(' ', '');
  if (before.length === 0 || after.length === 0) return null;
  // In "mul 물 water" the Korean is in the middle.
  const middle = koreanFirst ? null : cutLine(after[0] ?? '');
  const [word = '', ...tail] = middle?.cells ?? [];
  if (middle?.gap !== '(' && LATIN.test(tail.join()))
    return { cells: [word, ...before, ...tail, ...after.slice(1)], gap };
  return {
    cells: koreanFirst ? [before.join(' / '), ...after] : [after[0] ?? '', ...before, ...after.slice(1)],
    gap,
  };
}
