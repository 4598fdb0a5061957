import { defineText } from './text.ts';

export const useCommonText = defineText('common', {
  loading: { en: 'Loading…', fr: 'Chargement…' },
  retry: { en: 'Try again', fr: 'Réessayer' },
  close: { en: 'Close', fr: 'Fermer' },
  back: { en: 'Back', fr: 'Retour' },
  home: { en: 'Home', fr: 'Accueil' },
  settings: { en: 'Settings', fr: 'Réglages' },
  level: { en: 'Level {{level}}', fr: 'Niveau {{level}}' },
  xp: { en: 'XP', fr: 'XP' },
  mana: { en: 'Mana', fr: 'Mana' },
  gold: { en: 'Gold', fr: 'Or' },
  hero: { en: 'Hero', fr: 'Héros' },
  number: { en: '{{value, number}}', fr: '{{value, number}}' },
  percent: { en: '{{value}}%', fr: '{{value}} %' },
  enterKey: { en: 'Enter', fr: 'Entrée' },
  scribe: { en: 'Scribe', fr: 'Scribe' },
  interpreter: { en: 'Interpreter', fr: 'Interprète' },
  translator: { en: 'Translator', fr: 'Traducteur' },
  scribeGoal: { en: 'Copy the Korean you see', fr: 'Recopiez le coréen affiché' },
  interpreterGoal: { en: 'From English into Korean', fr: 'Du français vers le coréen' },
  translatorGoal: { en: 'From Korean into English', fr: 'Du coréen vers le français' },
});
