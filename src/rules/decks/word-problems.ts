import { WORD_LIMITS } from './tuning.ts';
import type { SkipReason } from './word-list.ts';
import type { Localized } from '../language.ts';

/** Why the editor refuses a word, or an import skips a row. */
export const WORD_PROBLEMS: Readonly<Record<SkipReason, Localized>> = {
  no_korean: { en: 'There is no Korean word.', fr: 'Il n’y a pas de mot coréen.' },
  korean_not_typable: {
    en: 'The Korean has characters that its keyboard lacks, such as Hanja inside a word.',
    fr: 'Le coréen contient des caractères absents de son clavier, comme des hanja au sein d’un mot.',
  },
  korean_too_long: {
    en: `The Korean is longer than ${WORD_LIMITS.korean} characters.`,
    fr: `Le coréen dépasse ${WORD_LIMITS.korean} caractères.`,
  },
  no_meaning: {
    en: 'There is no meaning in French or English.',
    fr: 'Il n’y a pas de traduction en français ni en anglais.',
  },
  meaning_not_typable: {
    en: 'A meaning cannot be typed in Latin letters or digits.',
    fr: 'Une traduction ne peut pas être tapée en lettres latines ou en chiffres.',
  },
  meaning_too_long: {
    en: `A meaning is longer than ${WORD_LIMITS.meaning} characters, or ${WORD_LIMITS.notedMeaning} with its notes and synonyms.`,
    fr: `Une traduction dépasse ${WORD_LIMITS.meaning} caractères, ou ${WORD_LIMITS.notedMeaning} avec ses précisions et ses synonymes.`,
  },
  too_many_answers: {
    en: `There are more than ${WORD_LIMITS.meanings} meanings or ${WORD_LIMITS.variants} Korean variants.`,
    fr: `Il y a plus de ${WORD_LIMITS.meanings} traductions ou de ${WORD_LIMITS.variants} variantes coréennes.`,
  },
  example_too_long: {
    en: `An example is longer than ${WORD_LIMITS.example} characters.`,
    fr: `Un exemple dépasse ${WORD_LIMITS.example} caractères.`,
  },
  too_many_examples: {
    en: `There are more than ${WORD_LIMITS.examples} examples.`,
    fr: `Il y a plus de ${WORD_LIMITS.examples} exemples.`,
  },
  note_too_long: {
    en: `The note is longer than ${WORD_LIMITS.note} characters.`,
    fr: `La note dépasse ${WORD_LIMITS.note} caractères.`,
  },
  theme_too_long: {
    en: `The theme is longer than ${WORD_LIMITS.theme} characters.`,
    fr: `Le thème dépasse ${WORD_LIMITS.theme} caractères.`,
  },
  prose: { en: 'This is a sentence of the text, not a word.', fr: 'C’est une phrase du texte, pas un mot.' },
  indented: {
    en: 'This is a form, an example or a remark under a word, and is kept with that word.',
    fr: 'C’est une forme, un exemple ou une remarque sous un mot, qui les conserve.',
  },
  hidden: {
    en: 'The spreadsheet hides this row, or its sheet.',
    fr: 'Le classeur masque cette ligne, ou sa feuille.',
  },
  title: {
    en: 'This is a title or a remark, not a word.',
    fr: 'C’est un titre ou une remarque, pas un mot.',
  },
};
