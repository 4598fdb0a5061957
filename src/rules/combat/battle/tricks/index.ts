import { hideAll, hideSome, reverse, shatter } from './disguises.ts';
import { dealSplits } from './split.ts';
import { dealTolls } from './toll.ts';
import type { Trick } from './trick.ts';

const tricks = {
  volley: {
    korean: '소나기',
    name: { fr: 'Averse', en: 'Downpour' },
    advice: { fr: 'Deux mots d’un coup\u00a0!', en: 'Two words at once!' },
    words: 2,
  },
  shield: {
    korean: '방패',
    name: { fr: 'Bouclier', en: 'Shield' },
    advice: { fr: 'Un mot le fend, le second le brise.', en: 'One word cracks it, the second breaks it.' },
    words: 2,
    strikePercents: [0, 220],
  },
  mist: {
    korean: '안개',
    name: { fr: 'Brume', en: 'Mist' },
    advice: {
      fr: 'Devinez le mot, ou attendez l’éclaircie.',
      en: 'Guess the word, or wait for it to clear.',
    },
    disguise: { during: 'start', of: hideSome },
  },
  shatter: {
    korean: '조각',
    name: { fr: 'Éclats', en: 'Shards' },
    advice: { fr: 'Recollez les lettres.', en: 'Put the letters back together.' },
    disguise: { during: 'start', of: shatter },
  },
  mirror: {
    korean: '거울',
    name: { fr: 'Miroir', en: 'Mirror' },
    advice: { fr: 'Lisez de droite à gauche.', en: 'Read from right to left.' },
    disguise: { during: 'start', of: reverse },
  },
  fade: {
    korean: '그림자',
    name: { fr: 'Ombre', en: 'Shadow' },
    advice: { fr: 'Lisez vite\u00a0: le mot va s’effacer.', en: 'Read fast: the word will fade.' },
    disguise: { during: 'end', of: hideAll },
  },
  split: {
    korean: '분신',
    name: { fr: 'Dédoublement', en: 'Split' },
    advice: { fr: 'Ce mot va se couper en deux.', en: 'This word will break in two.' },
    deal: dealSplits,
    words: 2,
    strikePercents: [100, 70],
  },
  toll: {
    korean: '통행료',
    name: { fr: 'Péage', en: 'Toll' },
    advice: { fr: 'Payez le juste prix.', en: 'Pay the right price.' },
    deal: dealTolls,
  },
  dart: {
    korean: '화살',
    name: { fr: 'Flèche', en: 'Dart' },
    advice: { fr: 'Ce mot tombe vite\u00a0!', en: 'This one falls fast!' },
    fallPercent: 75,
    strikePercents: [130],
  },
  charge: {
    korean: '돌진',
    name: { fr: 'Charge', en: 'Charge' },
    advice: { fr: 'Quitte ou double\u00a0!', en: 'Double or nothing!' },
    strikePercents: [200],
    blowPercent: 200,
  },
  leech: {
    korean: '거머리',
    name: { fr: 'Sangsue', en: 'Leech' },
    advice: { fr: 'Un mot raté le soigne.', en: 'Miss this word and it heals.' },
    healPercent: 15,
  },
  echo: {
    korean: '메아리',
    name: { fr: 'Écho', en: 'Echo' },
    advice: {
      fr: 'Un mot raté revient\u00a0: prenez votre revanche.',
      en: 'A missed word returns: get your own back.',
    },
    choose: (hand, { missed }) => missed.findLast((item) => hand.includes(item)),
    strikePercents: [130],
  },
} satisfies Record<string, Trick>;

export type TrickId = keyof typeof tricks;
export const TRICKS: Readonly<Record<TrickId, Trick>> = tricks;
export const TRICK_IDS = Object.keys(tricks) as readonly TrickId[];
