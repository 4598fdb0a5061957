import { defineText } from '../../i18n/text.ts';

export const useFiguresText = defineText('zoo-figures', {
  visitorsADay: { en: 'visitors a day', fr: 'visiteurs par jour' },
  goldADay: { en: 'gold a day', fr: 'or par jour' },
  appeal: {
    en: 'It follows your appeal, {{value, number}}: varied, rare and lively animals, and decor.',
    fr: 'Elle suit votre attrait, {{value, number}} : des animaux variés, rares et en forme, et des décors.',
  },
  sources: { en: 'Where they come from', fr: 'D’où ils viennent' },
  noSource: {
    en: 'Visitors will come once there is an animal to see.',
    fr: 'Les visiteurs viendront dès qu’il y aura un animal à voir.',
  },
  road: {
    en: '{{distance}} tiles of road, popularity {{popularity}}.',
    fr: '{{distance}} cases de route, popularité {{popularity}}.',
  },
  rivals_one: { en: 'Shared with {{count}} other zoo.', fr: 'Visiteurs partagés avec {{count}} autre zoo.' },
  rivals_other: {
    en: 'Shared with {{count}} other zoos.',
    fr: 'Visiteurs partagés avec {{count}} autres zoos.',
  },
  fog: { en: 'Beyond the fog', fr: 'Au-delà de la brume' },
  fogHelp: { en: 'Cities that you have yet to discover', fr: 'Des villes qu’il vous reste à découvrir' },

  losses: { en: 'What holds them back', fr: 'Ce qui les retient' },
  nothing: { en: 'Nothing', fr: 'Rien' },
  sleep: { en: 'Sleepy animals', fr: 'Animaux assoupis' },
  sleepHelp: { en: 'A review wins this back.', fr: 'Une révision suffit à le regagner.' },
  storm: { en: 'Storm', fr: 'Tempête' },
  stormHelp: {
    en: 'It keeps visitors at home. A shelter helps.',
    fr: 'Elle retient les visiteurs chez eux. Un abri aide.',
  },
  winter: { en: 'Winter', fr: 'Hiver' },
  winterHelp: {
    en: 'It lengthens the roads. A tea house helps.',
    fr: 'Il allonge les trajets. Une maison de thé aide.',
  },

  reach: { en: 'How far they come from', fr: 'Votre rayonnement' },
  halo: { en: 'Your zoo has a halo', fr: 'Votre zoo a un halo' },
  noHalo: { en: 'A halo at popularity {{from}}', fr: 'Un halo dès {{from}} de popularité' },
  haloHelp: {
    en: 'It glows on the map, and draws from {{far}} tiles of road instead of {{near}}.',
    fr: 'Le zoo brille sur la carte et attire à {{far}} cases de route au lieu de {{near}}.',
  },
  plot: { en: 'Your plot', fr: 'Votre parcelle' },
  plotHelp: {
    en: 'A plot near a city earns more, and costs more.',
    fr: 'Près d’une ville, une parcelle rapporte plus et coûte plus cher.',
  },
  seePlots: { en: 'Compare', fr: 'Comparer' },

  freePlots: { en: 'Free plots', fr: 'Parcelles libres' },
  noPlot: {
    en: 'No plot is free in the regions that you know. Lessons and words open new ones.',
    fr: 'Aucune parcelle n’est libre dans les régions que vous connaissez. Leçons et mots en ouvrent d’autres.',
  },
  premium: { en: 'Premium', fr: 'Premium' },
  distance: {
    en: '{{distance}} tiles of road',
    fr: 'À {{distance}} cases de route',
  },
  takings: { en: '{{gold, number}} gold a day', fr: '{{gold, number}} pièces d’or par jour' },
  change: { en: '({{value, number(signDisplay: always)}})', fr: '({{value, number(signDisplay: always)}})' },
  estimate: {
    en: 'Takings are for your zoo as it is today, in fair weather.',
    fr: 'Les recettes sont celles de votre zoo actuel, par beau temps.',
  },
  moveTo: { en: 'Move near {{city}}?', fr: 'Déménager près de {{city}} ?' },
  moveHelp: {
    en: 'Your animals and all that you have built come along. The plot that you leave refunds nothing.',
    fr: 'Vos animaux et tout ce que vous avez bâti vous suivent. La parcelle quittée n’est pas remboursée.',
  },
  move: { en: 'Move', fr: 'Déménager' },
  moved: { en: 'Your zoo has moved near {{city}}!', fr: 'Votre zoo s’est installé près de {{city}} !' },
});
