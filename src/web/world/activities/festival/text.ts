import { defineText } from '../../../i18n/text.ts';

export const useFestivalText = defineText('festival', {
  lanterns: { en: 'Lantern festival', fr: 'Fête des lanternes' },
  kites: { en: 'Kite festival', fr: 'Fête des cerfs-volants' },
  harvest: { en: 'Harvest festival', fr: 'Fête des moissons' },
  masks: { en: 'Mask festival', fr: 'Fête des masques' },
  science: { en: 'Science fair', fr: 'Fête de la science' },
  theme: { en: 'Theme: {{theme}}', fr: 'Thème : {{theme}}' },
  how: {
    en: 'Clear words without a hint, in one run, to win prizes on top of the usual rewards. Each is won once.',
    fr: 'Détruisez des mots sans indice, en une seule partie, pour gagner des prix en plus des récompenses habituelles. Chacun ne se gagne qu’une fois.',
  },
  opens: { en: 'Opens {{when}}.', fr: 'Ouverture {{when}}.' },
  ends: {
    en: 'Ends {{when}}. A run begun by then still counts.',
    fr: 'Se termine {{when}}. Une partie déjà commencée compte encore.',
  },
  prizes: { en: 'Prizes', fr: 'Prix' },
  goal: { en: '{{clears}} words', fr: '{{clears}} mots' },
  xp: { en: '+{{xp}} XP', fr: '+{{xp}} XP' },
  mana: { en: '+{{mana}} mana', fr: '+{{mana}} mana' },
  won: { en: 'Won', fr: 'Gagné' },
  bonus: { en: 'Festival bonus', fr: 'Bonus de la fête' },
  toNext: {
    en: 'Words without a hint: {{clears}}. The next prize takes {{goal}}.',
    fr: 'Mots sans indice : {{clears}}. Il en faut {{goal}} pour le prix suivant.',
  },
  allWon: { en: 'You have every prize of this festival!', fr: 'Vous avez tous les prix de cette fête !' },
  capped: {
    en: 'You have won today’s {{prizesADay}} festival prizes. There are more to win tomorrow.',
    fr: 'Vous avez gagné les {{prizesADay}} prix du jour. Il y en aura d’autres demain.',
  },
  leave: { en: 'Back to the festival', fr: 'Retour à la fête' },
});
