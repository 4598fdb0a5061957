import type { MonsterKey } from '../../rules/combat/monster.ts';
import type { Figures } from './types.ts';

/**
 * One table, a paragraph to a land, so that the whole curve is tuned in one place: see `npm run balance -- battle`.
 * The quick fight fixes the figures of the first five, so their battles are tuned with `battleHp` and `fury`.
 */
export const FIGURES: Readonly<Record<MonsterKey, Figures>> = {
  tadpole: { hp: 40, attack: 5, defense: 0, xpReward: 25, goldMin: 3, goldMax: 8, battleHp: 65, fury: 0 },
  frog: { hp: 65, attack: 8, defense: 1, xpReward: 45, goldMin: 6, goldMax: 15, battleHp: 140, fury: 200 },
  snake: { hp: 90, attack: 11, defense: 2, xpReward: 70, goldMin: 10, goldMax: 25, battleHp: 150, fury: 450 },
  mushroom: {
    hp: 75,
    attack: 9,
    defense: 3,
    xpReward: 60,
    goldMin: 8,
    goldMax: 20,
    battleHp: 120,
    fury: 200,
  },
  golem: {
    hp: 150,
    attack: 16,
    defense: 5,
    xpReward: 130,
    goldMin: 25,
    goldMax: 60,
    battleHp: 220,
    fury: 340,
  },
  centipede: { hp: 270, attack: 25, defense: 4, xpReward: 460, goldMin: 85, goldMax: 205 },

  boar: { hp: 290, attack: 26, defense: 4, xpReward: 145, goldMin: 25, goldMax: 65 },
  owl: { hp: 320, attack: 27, defense: 4, xpReward: 160, goldMin: 30, goldMax: 70 },
  stump: { hp: 320, attack: 28, defense: 5, xpReward: 180, goldMin: 35, goldMax: 80 },
  wisp: { hp: 310, attack: 34, defense: 5, xpReward: 215, goldMin: 40, goldMax: 95 },
  broom: { hp: 340, attack: 35, defense: 6, xpReward: 235, goldMin: 45, goldMax: 105 },
  dokkaebi: { hp: 470, attack: 36, defense: 6, xpReward: 785, goldMin: 145, goldMax: 350 },

  magpie: { hp: 360, attack: 37, defense: 6, xpReward: 250, goldMin: 45, goldMax: 110 },
  bear: { hp: 470, attack: 38, defense: 7, xpReward: 270, goldMin: 50, goldMax: 120 },
  jangseung: { hp: 460, attack: 41, defense: 7, xpReward: 290, goldMin: 55, goldMax: 130 },
  snowman: { hp: 450, attack: 46, defense: 8, xpReward: 325, goldMin: 60, goldMax: 145 },
  tiger: { hp: 610, attack: 48, defense: 8, xpReward: 340, goldMin: 65, goldMax: 150 },
  gumiho: { hp: 460, attack: 49, defense: 9, xpReward: 1105, goldMin: 205, goldMax: 490 },

  crab: { hp: 550, attack: 50, defense: 9, xpReward: 360, goldMin: 65, goldMax: 160 },
  jellyfish: { hp: 520, attack: 51, defense: 9, xpReward: 380, goldMin: 70, goldMax: 170 },
  octopus: { hp: 640, attack: 53, defense: 9, xpReward: 395, goldMin: 75, goldMax: 175 },
  turtle: { hp: 730, attack: 57, defense: 10, xpReward: 430, goldMin: 80, goldMax: 190 },
  'water-ghost': { hp: 660, attack: 61, defense: 11, xpReward: 450, goldMin: 80, goldMax: 200 },
  'dragon-king': { hp: 920, attack: 60, defense: 11, xpReward: 1430, goldMin: 260, goldMax: 635 },

  rat: { hp: 590, attack: 62, defense: 11, xpReward: 470, goldMin: 85, goldMax: 210 },
  cauldron: { hp: 740, attack: 64, defense: 12, xpReward: 495, goldMin: 90, goldMax: 220 },
  mask: { hp: 840, attack: 67, defense: 13, xpReward: 520, goldMin: 95, goldMax: 230 },
  armour: { hp: 960, attack: 74, defense: 14, xpReward: 560, goldMin: 100, goldMax: 250 },
  haetae: { hp: 1030, attack: 77, defense: 14, xpReward: 575, goldMin: 105, goldMax: 255 },
  bulgasari: { hp: 910, attack: 76, defense: 15, xpReward: 1810, goldMin: 330, goldMax: 805 },

  cloud: { hp: 960, attack: 78, defense: 15, xpReward: 595, goldMin: 110, goldMax: 265 },
  kite: { hp: 920, attack: 79, defense: 16, xpReward: 610, goldMin: 110, goldMax: 270 },
  'moon-rabbit': { hp: 1010, attack: 81, defense: 16, xpReward: 630, goldMin: 115, goldMax: 280 },
  crow: { hp: 930, attack: 84, defense: 18, xpReward: 665, goldMin: 120, goldMax: 295 },
  'thunder-drum': { hp: 1250, attack: 90, defense: 18, xpReward: 685, goldMin: 125, goldMax: 305 },
  imugi: { hp: 1270, attack: 88, defense: 17, xpReward: 2135, goldMin: 390, goldMax: 950 },
};
