import { defineText } from '../../i18n/text.ts';

export const useLessonsText = defineText('lessons', {
  lessons: { en: 'Lessons', fr: 'Leçons' },
  allLessons: { en: 'All lessons', fr: 'Toutes les leçons' },
  lesson: { en: 'Lesson {{number}}', fr: 'Leçon {{number}}' },
  stars: { en: 'Stars: {{met}} of {{all}}', fr: 'Étoiles : {{met}} sur {{all}}' },
  placement: { en: 'Placement run', fr: 'Test de niveau' },
  start: { en: 'Start', fr: 'Commencer' },
  nextLesson: { en: 'Next lesson', fr: 'Leçon suivante' },
});
