import { fold, withoutSpaces } from '../../rules/answers/spelling.ts';
import { hasHangul } from '../../rules/hangul/jamo.ts';

/**
 * Korean is compared by its keystrokes, so that a syllable still being composed matches. They are written in
 * full-width letters, which no romanised name holds.
 */
function foldKorean(text: string): string {
  const FULL_WIDTH_OFFSET = 0xfee0;
  return withoutSpaces(fold(text, 'ko')).replace(/[a-z]/gi, (key) =>
    String.fromCharCode(key.charCodeAt(0) + FULL_WIDTH_OFFSET),
  );
}

/** Only letters and digits count. */
export function foldName(text: string): string {
  return hasHangul(text.normalize()) ? foldKorean(text) : withoutSpaces(fold(text, 'en'));
}

/** Each name follows a space, which marks its start. */
export function searchTextOf(name: string, romanised: string): string {
  return ` ${foldName(name)} ${foldName(romanised)}`;
}
