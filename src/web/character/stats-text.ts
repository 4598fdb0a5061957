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
  guide: { en: 'What stats do', fr: 'À quoi ça sert ?' },
  reassign: { en: 'Reassign', fr: 'Redistribuer' },
  once: {
    en: 'Move any of your points, for free. You can do this only once.',
    fr: 'Déplacez vos points gratuitement. Ce n’est possible qu’une fois.',
  },
  forceRole: {
    en: 'Melee: you copy the word that is thrown. The easiest attack.',
    fr: 'Mêlée : vous recopiez le mot lancé. C’est l’attaque la plus facile.',
  },
  agilityRole: {
    en: 'Ranged: you give the meaning of a word that you read or hear. It hits harder.',
    fr: 'Distance : vous donnez le sens d’un mot lu ou entendu. Le coup porte davantage.',
  },
  intelligenceRole: {
    en: 'Magic: you recall the Korean, or complete a sentence. It hits hardest.',
    fr: 'Magie : vous retrouvez le mot coréen ou complétez une phrase. Rien ne frappe plus fort.',
  },
  luckRole: {
    en: 'More critical hits, and more dodges when a word lands.',
    fr: 'Plus de coups critiques, et plus d’esquives quand un mot vous échappe.',
  },
  vitalityRole: {
    en: 'More HP, so you can afford to miss more words.',
    fr: 'Plus de PV, donc plus de droit à l’erreur.',
  },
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
