import type { Part } from '../../rules/learning/lessons/parts.ts';
import type { Outline } from '../../rules/learning/lessons/standing.ts';
import { aspirated } from './course/aspirated.ts';
import { aspiration } from './course/aspiration.ts';
import { blocks } from './course/blocks.ts';
import { compoundVowels } from './course/compound-vowels.ts';
import { doubleFinals } from './course/double-finals.ts';
import { finalSounds } from './course/final-sounds.ts';
import { finals } from './course/finals.ts';
import { firstWord } from './course/first-word.ts';
import { homeRow } from './course/home-row.ts';
import { lastKeys } from './course/last-keys.ts';
import { liaison } from './course/liaison.ts';
import { nasalisation } from './course/nasalisation.ts';
import { nieunRieul } from './course/nieun-rieul.ts';
import { palatalisation } from './course/palatalisation.ts';
import { rieulFinals } from './course/rieul-finals.ts';
import { shift } from './course/shift.ts';
import { silentIeung } from './course/silent-ieung.ts';
import { softConsonants } from './course/soft-consonants.ts';
import { tensing } from './course/tensing.ts';
import { threeWe } from './course/three-we.ts';
import { topRow } from './course/top-row.ts';
import { yVowels } from './course/y-vowels.ts';
import { type Example, isLetterCard, type LessonEntry, type Question } from './lesson.ts';
import { askLetter, soundedCardsOf } from './questions.ts';

/** Finer points of pronunciation, which words need not wait for. */
const EXTRAS: readonly LessonEntry[] = [tensing, aspiration, nieunRieul, palatalisation];

/** In teaching order. Each chapter is drawn in the next season. */
const CHAPTERS: readonly (readonly LessonEntry[])[] = [
  [firstWord, homeRow, blocks, softConsonants, topRow],
  [finals, silentIeung, yVowels, aspirated],
  [shift, lastKeys, compoundVowels, threeWe],
  [finalSounds, doubleFinals, rieulFinals, liaison, nasalisation],
  EXTRAS,
];

const ENTRIES = CHAPTERS.flat();

/** An entry, with the fields derived from its position in the course. */
export interface Lesson extends LessonEntry, Outline {
  readonly chapter: number;
  readonly isExtra: boolean;
  /** From 1. */
  readonly number: number;
  /** Taught by this lesson and those before it. */
  readonly taught: ReadonlySet<Part>;
  /** Every word that it shows. */
  readonly examples: readonly Example[];
  readonly test: readonly Question[];
}

export const LESSONS: readonly Lesson[] = ENTRIES.map((entry, index) => {
  const soFar = ENTRIES.slice(0, index + 1);
  const letters = soFar.flatMap(soundedCardsOf).map(({ letter }) => letter);
  const test = [
    ...soundedCardsOf(entry).map((card) => askLetter(card, letters.toReversed())),
    ...entry.questions,
  ];
  return {
    ...entry,
    chapter: CHAPTERS.findIndex((chapter) => chapter.includes(entry)),
    isExtra: EXTRAS.includes(entry),
    number: index + 1,
    taught: new Set(soFar.flatMap(({ teaches, mentions = [] }) => [...teaches, ...mentions])),
    examples: [
      ...entry.cards.flatMap((card) => (isLetterCard(card) ? card.example : card.examples)),
      ...entry.words,
    ],
    test,
    questionCount: test.length,
  };
});

export function findLesson(id: string | undefined): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.id === id);
}
