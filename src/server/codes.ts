import { randomInt } from 'node:crypto';

/** No two of these look alike on a classroom's board, and with no vowel they spell no word. */
const ALPHABET = 'BCDFGHJKMNPQRSTVWXZ234679';

/** A secret that people read out and type. */
export function newCode(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[^A-Z0-9]/g, '');
}
