import { defineText } from '../i18n/text.ts';

export const useStatsText = defineText('stats', {
  title: { en: 'Stats', fr: 'Caractéristiques' },
  help: {
    en: 'Arrows show what one more point changes.',
    fr: 'Les flèches montrent l’effet d’un point de plus.',
  },
  nextLevel: { en: '+{{points}} points a level', fr: '+{{points}} points par niveau' },
  force: { en: 'Strength', fr: 'Force' },
  agility: { en: 'Agility', fr: 'Agilité' },
  intelligence: { en: 'Intelligence', fr: 'Intelligence' },
  luck: { en: 'Luck', fr: 'Chance' },
  vitality: { en: 'Vitality', fr: 'Vitalité' },
  melee: { en: 'Melee damage', fr: 'Dégâts en mêlée' },
  ranged: { en: 'Ranged damage', fr: 'Dégâts à distance' },
  magic: { en: 'Magic damage', fr: 'Dégâts magiques' },
  criticalPerMille: { en: 'Critical', fr: 'Critique' },
  dodgePerMille: { en: 'Dodge', fr: 'Esquive' },
  defense: { en: 'Defence', fr: 'Défense' },
  hpMax: { en: 'Maximum HP', fr: 'PV maximum' },
  chance: { en: '{{value, number}}%', fr: '{{value, number}} %' },
  capped: { en: 'More would change nothing', fr: 'Un point de plus serait sans effet' },
  raise: { en: 'Add a point to {{stat}}', fr: 'Ajouter un point en {{stat}}' },
  lower: { en: 'Take a point back from {{stat}}', fr: 'Reprendre un point en {{stat}}' },
  confirm_one: { en: 'Spend {{count}} point', fr: 'Valider {{count}} point' },
  confirm_other: { en: 'Spend {{count}} points', fr: 'Valider {{count}} points' },
});
