import { secondsOf, type TestLength, wordCountOf } from '../../rules/typing/options.ts';
import { defineText } from '../i18n/text.ts';

export const useTypingText = defineText('typing', {
  title: { en: 'Typing test', fr: 'Test de frappe' },
  source: { en: 'Text', fr: 'Texte' },
  sentences: { en: 'Sentences', fr: 'Phrases' },
  words: { en: 'Words', fr: 'Mots' },
  passages: { en: 'Passages', fr: 'Textes' },
  drill: { en: 'Key drill', fr: 'Entraînement ciblé' },
  pasted: { en: 'My own text', fr: 'Mon texte' },
  length: { en: 'Length', fr: 'Longueur' },
  seconds: { en: '{{value}} s', fr: '{{value}} s' },
  wordCount: { en: '{{value}} words', fr: '{{value}} mots' },
  whole: { en: 'Whole', fr: 'En entier' },
  vocabulary: { en: 'Vocabulary', fr: 'Vocabulaire' },
  allWords: { en: 'All words', fr: 'Tous les mots' },
  learnedWords: { en: 'Learned words', fr: 'Mots appris' },
  passage: { en: 'Passage', fr: 'Titre' },
  anyPassage: { en: 'At random', fr: 'Au hasard' },
  tooFew: {
    en: 'This test needs at least {{fewest}} words, or sentences made only of words, that you have learned.',
    fr: 'Ce test demande au moins {{fewest}} mots appris, ou autant de phrases faites uniquement de ces mots.',
  },
  learnWords: { en: 'Learn words', fr: 'Apprendre des mots' },

  pasteHere: { en: 'Paste a Korean text', fr: 'Collez un texte en coréen' },
  start: { en: 'Start', fr: 'Commencer' },
  otherText: { en: 'Another text', fr: 'Autre texte' },
  noHangeul: { en: 'This text has no Hangeul.', fr: 'Ce texte ne contient pas de hangeul.' },
  dropped_one: {
    en: '{{count}} character will be left out.',
    fr: '{{count}} caractère sera laissé de côté.',
  },
  dropped_other: {
    en: '{{count, number}} characters will be left out.',
    fr: '{{count, number}} caractères seront laissés de côté.',
  },
  cut: {
    en: 'Only the first {{most, number}} characters are kept.',
    fr: 'Seuls les {{most, number}} premiers caractères sont gardés.',
  },
  pasteRules: {
    en: 'Up to {{most, number}} characters. Line breaks become spaces, and curly quotes straight ones. Latin letters, Hanja and emoji are left out. Your own text earns no XP, record or rank.',
    fr: 'Jusqu’à {{most, number}} caractères. Les retours à la ligne deviennent des espaces, et les guillemets sont simplifiés. Les lettres latines, les hanja et les émojis sont retirés. Votre texte ne rapporte ni XP, ni record, ni classement.',
  },

  begin: { en: 'The clock starts at your first key.', fr: 'Le chrono part à la première touche.' },
  restart: { en: 'Start again (Esc)', fr: 'Recommencer (Échap)' },
  escape: { en: 'Esc', fr: 'Échap' },
  useKorean: { en: 'Switch your keyboard to Korean.', fr: 'Passez votre clavier en coréen.' },

  results: { en: 'Your result', fr: 'Votre résultat' },
  speed: { en: 'Speed', fr: 'Vitesse' },
  perMinute: { en: 'keys a minute', fr: 'touches par minute' },
  rawSpeed: { en: 'Raw speed', fr: 'Vitesse brute' },
  accuracy: { en: 'Accuracy', fr: 'Précision' },
  consistency: { en: 'Consistency', fr: 'Régularité' },
  wrongKeys: { en: 'Wrong keys', fr: 'Erreurs' },
  time: { en: 'Time', fr: 'Temps' },
  curve: { en: 'Speed during the test', fr: 'Vitesse au fil du test' },
  rule: {
    en: 'Each letter key, space, digit or mark is one key: 값 is four, and Shift is free. Speed (타수) counts the words left with no mistake. Raw speed counts every key.',
    fr: 'Chaque touche de lettre, espace, chiffre ou signe compte pour un : 값 en vaut quatre, et Maj ne compte pas. La vitesse (타수) retient les mots laissés sans faute. La vitesse brute retient toutes les touches.',
  },
  again: { en: 'Again', fr: 'Rejouer' },
  newRecord: { en: 'New record!', fr: 'Nouveau record !' },
  best: { en: 'Your record: {{value}}', fr: 'Votre record : {{value}}' },
  slowest: { en: 'What slows you down', fr: 'Ce qui vous ralentit' },
  slowKeys: { en: 'Slowest keys', fr: 'Touches les plus lentes' },
  slowPairs: { en: 'Slowest pairs', fr: 'Enchaînements les plus lents' },
  ms: { en: '{{value, number}} ms', fr: '{{value, number}} ms' },
  untimed: {
    en: 'No key could be timed: that takes right keys in a row, one at a time.',
    fr: 'Aucune touche n’a pu être chronométrée : il faut des touches justes à la suite, une par une.',
  },
  translation: { en: 'What you typed', fr: 'Ce que vous avez tapé' },

  records: { en: 'Records and leaderboard', fr: 'Records et classement' },
  history: { en: 'Typing tests', fr: 'Tests de frappe' },
  noTests: {
    en: 'Take a typing test, and your records will show here.',
    fr: 'Faites un test de frappe : vos records s’afficheront ici.',
  },
  takeTest: { en: 'Take a test', fr: 'Faire un test' },
  recordOf: { en: 'Best, {{length}}', fr: 'Record, {{length}}' },
  latest: { en: 'Speed of your latest tests', fr: 'Vitesse de vos derniers tests' },
  date: { en: 'Date', fr: 'Date' },
  leaderboard: { en: 'This week’s fastest', fr: 'Les plus rapides de la semaine' },
  boardRules: {
    en: 'Timed tests on the game’s texts, with all words. It starts afresh on Monday, at 00:00 UTC.',
    fr: 'Tests chronométrés sur les textes du jeu, avec tous les mots. Remise à zéro le lundi à 0 h UTC.',
  },
  nobody: { en: 'Nobody yet this week.', fr: 'Personne pour l’instant cette semaine.' },
  rank: { en: 'Rank', fr: 'Rang' },
  name: { en: 'Name', fr: 'Nom' },
  you: { en: 'you', fr: 'vous' },
});

export function useLengthName(): (length: TestLength) => string {
  const text = useTypingText();
  return (length) => {
    const [seconds, words] = [secondsOf(length), wordCountOf(length)];
    if (seconds) return text('seconds', { value: seconds });
    return words ? text('wordCount', { value: words }) : text('whole');
  };
}
