import { defineText } from '../../i18n/text.ts';

export const useHudText = defineText('map-hud', {
  dawn: { en: 'Dawn', fr: 'Aube' },
  day: { en: 'Day', fr: 'Jour' },
  dusk: { en: 'Dusk', fr: 'Crépuscule' },
  night: { en: 'Night', fr: 'Nuit' },
  spring: { en: 'Spring', fr: 'Printemps' },
  summer: { en: 'Summer', fr: 'Été' },
  autumn: { en: 'Autumn', fr: 'Automne' },
  winter: { en: 'Winter', fr: 'Hiver' },
  calm: { en: 'Calm', fr: 'Temps calme' },
  storm: { en: 'Storm', fr: 'Tempête' },
  sky: { en: 'Time, season and weather', fr: 'Heure, saison et météo' },

  nextRegion: { en: 'Next region:', fr: 'Prochaine région :' },
  lessons_one: { en: 'finish {{count}} lesson or', fr: 'terminez {{count}} leçon ou' },
  lessons_other: { en: 'finish {{count}} lessons or', fr: 'terminez {{count}} leçons ou' },
  words_one: { en: 'learn {{count}} word', fr: 'apprenez {{count}} mot' },
  words_other: { en: 'learn {{count}} words', fr: 'apprenez {{count}} mots' },
  opened_one: { en: 'A new region is open!', fr: 'Une nouvelle région s’ouvre !' },
  opened_other: { en: '{{count}} new regions are open!', fr: '{{count}} nouvelles régions s’ouvrent !' },
  earned: { en: 'Your Korean has lifted the fog.', fr: 'Vos progrès ont dissipé la brume.' },
  explore: { en: 'Go and see', fr: 'Aller voir' },

  nextFight: { en: 'Next fight', fr: 'Prochain combat' },
  nextBoss: { en: 'A boss awaits', fr: 'Un boss vous attend' },
  hiddenLair: { en: 'A lair in the fog', fr: 'Un repaire dans la brume' },
  underFog: { en: 'Study to reveal it', fr: 'Étudiez pour le révéler' },

  zoomIn: { en: 'Zoom in', fr: 'Zoomer' },
  zoomOut: { en: 'Zoom out', fr: 'Dézoomer' },
  home: { en: 'Back to my zoo', fr: 'Revenir à mon zoo' },
  minimap: { en: 'Minimap: click a place to go there', fr: 'Mini-carte : cliquez sur un lieu pour y aller' },
});
