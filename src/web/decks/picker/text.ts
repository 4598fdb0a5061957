import { defineText } from '../../i18n/text.ts';

export const useDeckText = defineText('decks', {
  find: { en: 'Find a deck', fr: 'Chercher une liste' },
  findShort: { en: 'Search', fr: 'Chercher' },
  category: { en: 'Subject', fr: 'Sujet' },
  all: { en: 'All {{total}} decks', fr: 'Les {{total}} listes' },
  own: { en: 'Your decks', fr: 'Vos listes' },
  beginner: { en: 'Beginner', fr: 'Niveau débutant' },
  intermediate: { en: 'Intermediate', fr: 'Niveau intermédiaire' },
  basics: { en: 'Essentials', fr: 'L’essentiel' },
  people: { en: 'People', fr: 'Les gens' },
  food: { en: 'Eating', fr: 'Les repas' },
  numbers: { en: 'Numbers, time', fr: 'Nombres, temps' },
  daily: { en: 'Daily life', fr: 'Le quotidien' },
  world: { en: 'Nature, travel', fr: 'Nature, voyages' },
  work: { en: 'School, work', fr: 'École, travail' },
  verbs: { en: 'Verbs', fr: 'Verbes' },
  adjectives: { en: 'Adjectives', fr: 'Adjectifs' },
  noMatch: { en: 'No deck has that name.', fr: 'Aucune liste ne porte ce nom.' },
  words_one: { en: '{{count}} word', fr: '{{count}} mot' },
  words_other: { en: '{{count, number}} words', fr: '{{count, number}} mots' },
  learned: { en: '{{learned}} of {{total}} learned', fr: '{{learned}} appris sur {{total}}' },
});
