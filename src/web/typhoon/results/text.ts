import { defineText } from '../../i18n/text.ts';

export const useResultsText = defineText('results', {
  landed: { en: 'A block has landed', fr: 'Un bloc a touché le sol' },
  complete: { en: 'All clear!', fr: 'Série terminée !' },
  quit: { en: 'Run ended', fr: 'Partie terminée' },
  time: { en: 'Time for a break', fr: 'L’heure de la pause' },
  newBest: { en: 'New best!', fr: 'Nouveau record !' },
  score: { en: 'Score', fr: 'Score' },
  best: { en: 'Best', fr: 'Record' },
  duration: { en: 'Time', fr: 'Durée' },
  speed: { en: 'Keys a minute', fr: 'Touches/min' },
  accuracy: { en: 'Accuracy', fr: 'Précision' },
  cleared: { en: 'Blocks cleared', fr: 'Blocs détruits' },
  weakKeys: { en: 'Weak keys', fr: 'Touches à travailler' },
  misses_one: { en: '{{count}} miss', fr: '{{count}} erreur' },
  misses_other: { en: '{{count}} misses', fr: '{{count}} erreurs' },
  noWeakKeys: { en: 'None this time.', fr: 'Aucune cette fois-ci.' },
  missed: { en: 'Missed words', fr: 'Mots à revoir' },
  noneMissed: { en: 'None this time.', fr: 'Aucun cette fois-ci.' },
  others_one: { en: 'The word you got right', fr: 'Le mot réussi' },
  others_other: { en: 'The {{count}} words you got right', fr: 'Les {{count}} mots réussis' },
  rewards: { en: 'Rewards', fr: 'Récompenses' },
  gain: { en: '+{{value, number}} {{unit}}', fr: '+{{value, number}} {{unit}}' },
  manaUnit: { en: 'mana', fr: 'mana' },
  levelUp: {
    en: 'Level {{level}}! You have new stat points.',
    fr: 'Niveau {{level}} ! Vous gagnez des points de caractéristique.',
  },
  firstClear: { en: 'Includes today’s first-clear bonus.', fr: 'Bonus du premier bloc du jour compris.' },
  threshold: {
    en: 'Includes today’s bonuses up to {{score, number}} points.',
    fr: 'Bonus du jour compris, jusqu’à {{score, number}} points.',
  },
  nothingCleared: {
    en: 'Clear a block without a hint to earn XP and mana.',
    fr: 'Détruisez un bloc sans indice pour gagner de l’XP et du mana.',
  },
  spent: {
    en: 'Each block pays three times a day. Try another deck or mode!',
    fr: 'Chaque bloc rapporte trois fois par jour. Essayez une autre liste ou un autre mode !',
  },
  overlapped: {
    en: 'Another run was played at the same time, and only one is paid.',
    fr: 'Une autre partie se jouait au même moment : une seule est récompensée.',
  },
  sending: { en: 'Counting…', fr: 'Décompte en cours…' },
  waiting: {
    en: 'The server cannot be reached. Your result is kept in this browser, and will be sent later.',
    fr: 'Le serveur est injoignable. Votre résultat est conservé dans ce navigateur et sera envoyé plus tard.',
  },
  waitingUnsafe: {
    en: 'The server cannot be reached, and this browser cannot store your result. Keep the page open until it is sent.',
    fr: 'Le serveur est injoignable et ce navigateur ne peut pas conserver votre résultat. Gardez la page ouverte jusqu’à son envoi.',
  },
  again: { en: 'Play again', fr: 'Rejouer' },
  change: { en: 'Change the game', fr: 'Changer de partie' },
  tryPace: { en: 'Try the {{name}} pace ({{pace}})', fr: 'Essayer le rythme {{name}} ({{pace}})' },
});
