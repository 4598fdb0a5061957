import { defineText } from '../../i18n/text.ts';

export const usePanelText = defineText('site-panel', {
  selected: { en: 'Site selected.', fr: 'Site sélectionné.' },
  unavailable: { en: 'Site unavailable.', fr: 'Site indisponible.' },
  preparing: {
    en: 'The festival is being set up until {{until}}.',
    fr: 'La fête se prépare jusqu’à {{until}}.',
  },
  closed: {
    en: 'Closed after an incident until {{until}}.',
    fr: 'Fermé après un incident jusqu’à {{until}}.',
  },
  ended: { en: '{{name}} has ended.', fr: '{{name}} : la fête est terminée.' },
  word: { en: 'The word for it', fr: 'Le mot à retenir' },

  ownZoo: { en: 'Your home on the map.', fr: 'Votre chez-vous sur la carte.' },
  dojo: {
    en: 'Copy the Korean that falls, until your fingers know the keys.',
    fr: 'Recopiez le coréen qui tombe, jusqu’à connaître les touches par cœur.',
  },
  duel: {
    en: 'Face a player or a bot, in the mode of your choice.',
    fr: 'Affrontez un joueur ou un bot, dans le mode de votre choix.',
  },

  keeper: { en: 'Keeper', fr: 'Tenu par' },
  botKeeper: { en: '{{name}} (bot)', fr: '{{name}} (bot)' },
  level: { en: 'Level', fr: 'Niveau' },
  animals: { en: 'Animals', fr: 'Animaux' },
  visitorsADay: { en: 'Visitors a day', fr: 'Visiteurs par jour' },
  withHalo: { en: '{{value}} / 100, with a halo', fr: '{{value}} / 100, avec un halo' },
  visitors: { en: 'Sends to zoos', fr: 'Envoie aux zoos' },
  budget: { en: 'Their budget', fr: 'Leur budget' },
  population: { en: 'Population', fr: 'Population' },
  biome: { en: 'Land', fr: 'Milieu' },
  popularity: { en: 'Popularity', fr: 'Popularité' },
  theme: { en: 'Theme', fr: 'Thème' },
  ends: { en: 'Ends in', fr: 'Se termine dans' },
  outOf100: { en: '{{value}} / 100', fr: '{{value}} / 100' },

  coast: { en: 'Coast', fr: 'Littoral' },
  farm: { en: 'Farmland', fr: 'Terres agricoles' },
  forest: { en: 'Forest', fr: 'Forêt' },
  mountain: { en: 'Mountain', fr: 'Montagne' },
  marsh: { en: 'Marsh', fr: 'Marais' },
  plain: { en: 'Plain', fr: 'Plaine' },
});
