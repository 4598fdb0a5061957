import { defineText } from '../../i18n/text.ts';

export const usePlacementText = defineText('vocabularyPlacement', {
  title: { en: 'How many words do you know?', fr: 'Combien de mots connaissez-vous ?' },
  what: {
    en: 'Pick the meaning of up to {{count}} words, in about three minutes. They get harder or easier with your answers, and Review then skips the words that you already know.',
    fr: 'Choisissez le sens de {{count}} mots au plus, en trois minutes environ. La difficulté suit vos réponses, et la révision saute ensuite les mots que vous connaissez déjà.',
  },
  progress: { en: 'Question {{number}} of {{total}}', fr: 'Question {{number}} sur {{total}}' },
  ask: { en: 'What does it mean?', fr: 'Que veut dire ce mot ?' },
  pass: { en: 'I don’t know', fr: 'Je ne sais pas' },
  size: {
    en: 'You know about {{size, number}} of the game’s words',
    fr: 'Vous connaissez environ {{size, number}} mots du jeu',
  },
  skipped: {
    en: 'Review skips the easiest {{count, number}}. It will check a few each day, and teach you any that you miss.',
    fr: 'La révision saute les {{count, number}} plus faciles. Elle en vérifiera quelques-uns chaque jour, et reprendra ceux que vous manquez.',
  },
  beginner: { en: 'Start with the first words', fr: 'Commencez par les premiers mots' },
  beginnerHelp: { en: 'Review skips nothing.', fr: 'La révision n’en saute aucun.' },
  toReview: { en: 'Go to Review', fr: 'Aller à la révision' },
  offer: { en: 'Test my vocabulary (3 min)', fr: 'Tester mon vocabulaire (3 min)' },
  knowDeck: { en: 'I know this deck', fr: 'Je connais cette liste' },
  knowNamed: { en: 'I know “{{deck}}”', fr: 'Je connais « {{deck}} »' },
  taken_one: {
    en: '{{count}} word is taken as known, until Review checks it.',
    fr: '{{count}} mot est supposé connu, en attendant que la révision le vérifie.',
  },
  taken_other: {
    en: '{{count, number}} words are taken as known, until Review checks them.',
    fr: '{{count, number}} mots sont supposés connus, en attendant que la révision les vérifie.',
  },
  undo: { en: 'Make them new again', fr: 'Les remettre à apprendre' },
});
