import type { EntityManager } from 'typeorm';
import { LESSONS } from '../../../content/lessons/index.ts';
import { HAND } from '../../../rules/combat/battle/tuning.ts';
import { KEY_JAMO } from '../../../rules/korean/layout.ts';
import { keysOfParts } from '../../../rules/learning/lessons/parts.ts';
import type { Repertoire } from '../../combat/combat-hooks.ts';
import { FirstVisitRow } from './first-visit.entity.ts';
import { LessonProgressRow } from './lesson-progress.entity.ts';

/** Whoever has met this many words reads, whichever lessons they left undone. */
const WORDS_OF_A_READER = 20;

/** The keys that the lessons have taught so far, and at least the first lesson's. None for one who needs no lessons. */
export async function findAlphabet(
  manager: EntityManager,
  playerId: string,
  wordsMet: number,
): Promise<Pick<Repertoire, 'letters' | 'hasHadLesson'>> {
  if (wordsMet >= WORDS_OF_A_READER) return { hasHadLesson: true };
  const rows = await manager.findBy(LessonProgressRow, { playerId });
  const done = rows.filter(({ finishedAt, work }) => finishedAt !== null || work.drilled);
  const lessons = LESSONS.filter(({ id }) => done.some(({ lessonId }) => lessonId === id));
  if (lessons.length === 0) {
    const visit = await manager.findOneBy(FirstVisitRow, { playerId });
    if (wordsMet >= HAND.leastWords || (visit?.readsHangeul && !visit.placedAt))
      return { hasHadLesson: true };
  }
  const letters = keysOfParts([...LESSONS.slice(0, 1), ...lessons].flatMap(({ teaches }) => teaches));
  const knowsAll = KEY_JAMO.every((key) => letters.includes(key));
  return { hasHadLesson: lessons.length > 0, ...(!knowsAll && { letters }) };
}
