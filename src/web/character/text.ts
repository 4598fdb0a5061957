import { defineText } from '../i18n/text.ts';

export const useHeroText = defineText('hero', {
  hp: { en: 'HP', fr: 'PV' },
  endurance: { en: 'Endurance', fr: 'Endurance' },
  hpAmount: { en: '{{amount}} HP', fr: '{{amount}} PV' },
  enduranceAmount: { en: '{{amount}} endurance', fr: '{{amount}} endurance' },
  xpAmount: { en: '{{amount}} XP', fr: '{{amount}} XP' },
  manaAmount: { en: '{{amount}} mana', fr: '{{amount}} mana' },
  goldAmount: { en: '{{amount}} gold', fr: '{{amount}} or' },
  nextPoint: { en: '+1 in {{wait}}', fr: '+1 dans {{wait}}' },
  points_one: { en: '{{count}} point to spend', fr: '{{count}} point à répartir' },
  points_other: { en: '{{count}} points to spend', fr: '{{count}} points à répartir' },
  toInn: { en: 'Go to the inn', fr: 'Aller à l’auberge' },
  toTyping: { en: 'Type to earn mana', fr: 'Taper pour gagner du mana' },
  toMonsters: { en: 'Choose a monster', fr: 'Choisir un monstre' },
  bestiary: { en: 'Bestiary', fr: 'Bestiaire' },
  gear: { en: 'Gear', fr: 'Sac' },
  shop: { en: 'Shop', fr: 'Boutique' },
  look: { en: 'Look', fr: 'Style' },
  inn: { en: 'Inn', fr: 'Auberge' },
  history: { en: 'History', fr: 'Historique' },
  ledger: { en: 'Ledger', fr: 'Registre' },
});
