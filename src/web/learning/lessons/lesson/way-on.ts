import type { Course } from '../../../../api/lessons.ts';
import { type Lesson, LESSONS } from '../../../../content/lessons/index.ts';

/** The first lesson past this one that is not known to be finished, or else the path. */
export function wayOnFrom(
  { number }: Lesson,
  course: Course | undefined,
): { to: string; label: 'nextLesson' | 'allLessons' } {
  const next = LESSONS.slice(number).find(
    ({ id }) => !course?.lessons.find((lesson) => lesson.id === id)?.finishedAt,
  );
  return next ? { to: `/lessons/${next.id}`, label: 'nextLesson' } : { to: '/lessons', label: 'allLessons' };
}
