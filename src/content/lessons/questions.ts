import { isVowel } from '../../rules/korean/jamo.ts';
import { WRONG_CHOICES } from '../../rules/learning/lessons/tuning.ts';
import { isLetterCard, type LessonEntry, type LetterCard, type Question } from './lesson.ts';

/** Most speakers say these alike, so none is a wrong choice for another. */
const SOUND_ALIKE = ['ㅐㅔ', 'ㅒㅖ', 'ㅙㅞㅚ'];

/** The letters that learners mix up, which make the best wrong choices. */
const NEIGHBOURS = [
  'ㄱㅋㄲ',
  'ㄷㅌㄸ',
  'ㅂㅍㅃ',
  'ㅈㅊㅉ',
  'ㅅㅆㅈ',
  'ㅏㅓㅑㅕ',
  'ㅗㅜㅡㅛㅠ',
  'ㅐㅔㅒㅖ',
  'ㅘㅝㅟㅢㅙㅞㅚ',
];

function areIn(groups: readonly string[], first: string, second: string): boolean {
  return groups.some((group) => group.includes(first) && group.includes(second));
}

/** A double final has no sound of its own: its lesson asks how words are read. */
export function soundedCardsOf({ cards, teaches }: LessonEntry): LetterCard[] {
  return cards.filter(isLetterCard).filter(({ letter }) => teaches.includes(letter));
}

/** `known` is every letter met so far, the newest first. A vowel is offered only among vowels. */
export function askLetter({ letter, sound, hook }: LetterCard, known: readonly string[]): Question {
  const closeness = (other: string): number => Number(areIn(NEIGHBOURS, letter, other));
  const wrong = known
    .filter((other) => isVowel(other) === isVowel(letter))
    .filter((other) => other !== letter && !areIn(SOUND_ALIKE, letter, other))
    .sort((first, second) => closeness(second) - closeness(first))
    .slice(0, WRONG_CHOICES);
  return { ask: 'letter', clue: sound, right: letter, wrong, why: hook };
}
