import { defineText } from '../../../i18n/text.ts';

export const usePathText = defineText('path', {
  title: { en: 'The Hangeul trail', fr: 'Le sentier du hangeul' },
  open: {
    en: 'A few keys at a time. Every lesson is open: go in any order.',
    fr: 'Quelques touches à la fois. Toutes les leçons sont ouvertes, dans l’ordre que vous voulez.',
  },
  done: {
    en: 'Well walked: you can read and type any Korean syllable.',
    fr: 'Beau parcours : vous savez lire et taper toutes les syllabes du coréen.',
  },
  words: { en: 'On to the words', fr: 'Place aux mots' },
  spring: { en: 'First letters', fr: 'Premières lettres' },
  summer: { en: 'Whole syllables', fr: 'Syllabes complètes' },
  autumn: { en: 'The whole keyboard', fr: 'Tout le clavier' },
  winter: { en: 'Reading aloud', fr: 'Lire à voix haute' },
  extras: { en: 'Finer sounds', fr: 'Affiner sa prononciation' },
  reading: { en: 'Reading', fr: 'Lecture' },
  skipped: { en: 'Already known', fr: 'Déjà acquise' },
});
