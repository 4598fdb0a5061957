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
  centipede: { hp: 270, attack: 25, defense: 4, xpReward: 285, goldMin: 40, goldMax: 95 },

  boar: { hp: 290, attack: 26, defense: 4, xpReward: 160, goldMin: 25, goldMax: 55 },
  owl: { hp: 320, attack: 27, defense: 4, xpReward: 190, goldMin: 25, goldMax: 65 },
  stump: { hp: 320, attack: 28, defense: 5, xpReward: 220, goldMin: 35, goldMax: 75 },
  wisp: { hp: 310, attack: 34, defense: 5, xpReward: 290, goldMin: 45, goldMax: 110 },
  broom: { hp: 340, attack: 35, defense: 6, xpReward: 330, goldMin: 55, goldMax: 130 },
  dokkaebi: { hp: 470, attack: 36, defense: 6, xpReward: 610, goldMin: 115, goldMax: 270 },

  magpie: { hp: 360, attack: 37, defense: 6, xpReward: 370, goldMin: 65, goldMax: 155 },
  bear: { hp: 470, attack: 38, defense: 7, xpReward: 410, goldMin: 80, goldMax: 180 },
  jangseung: { hp: 460, attack: 41, defense: 7, xpReward: 450, goldMin: 90, goldMax: 215 },
  snowman: { hp: 450, attack: 46, defense: 8, xpReward: 530, goldMin: 125, goldMax: 290 },
  tiger: { hp: 610, attack: 48, defense: 8, xpReward: 580, goldMin: 145, goldMax: 330 },
  gumiho: { hp: 460, attack: 49, defense: 9, xpReward: 1000, goldMin: 280, goldMax: 660 },

  crab: { hp: 550, attack: 50, defense: 9, xpReward: 630, goldMin: 165, goldMax: 380 },
  jellyfish: { hp: 520, attack: 51, defense: 9, xpReward: 670, goldMin: 185, goldMax: 440 },
  octopus: { hp: 640, attack: 53, defense: 9, xpReward: 720, goldMin: 215, goldMax: 500 },
  turtle: { hp: 730, attack: 57, defense: 10, xpReward: 820, goldMin: 270, goldMax: 630 },
  'water-ghost': { hp: 660, attack: 61, defense: 11, xpReward: 880, goldMin: 310, goldMax: 710 },
  'dragon-king': { hp: 920, attack: 60, defense: 11, xpReward: 1450, goldMin: 570, goldMax: 1350 },

  rat: { hp: 590, attack: 62, defense: 11, xpReward: 930, goldMin: 340, goldMax: 800 },
  cauldron: { hp: 740, attack: 64, defense: 12, xpReward: 980, goldMin: 380, goldMax: 890 },
  mask: { hp: 840, attack: 67, defense: 13, xpReward: 1100, goldMin: 470, goldMax: 1100 },
  armour: { hp: 960, attack: 74, defense: 14, xpReward: 1200, goldMin: 570, goldMax: 1300 },
  haetae: { hp: 1030, attack: 77, defense: 14, xpReward: 1250, goldMin: 620, goldMax: 1450 },
  bulgasari: { hp: 910, attack: 76, defense: 15, xpReward: 2100, goldMin: 1100, goldMax: 2600 },

  cloud: { hp: 960, attack: 78, defense: 15, xpReward: 1350, goldMin: 680, goldMax: 1600 },
  kite: { hp: 920, attack: 79, defense: 16, xpReward: 1400, goldMin: 740, goldMax: 1750 },
  'moon-rabbit': { hp: 1010, attack: 81, defense: 16, xpReward: 1450, goldMin: 810, goldMax: 1900 },
  crow: { hp: 930, attack: 84, defense: 18, xpReward: 1600, goldMin: 950, goldMax: 2200 },
  'thunder-drum': { hp: 1250, attack: 90, defense: 18, xpReward: 1650, goldMin: 1000, goldMax: 2400 },
  imugi: { hp: 1270, attack: 88, defense: 17, xpReward: 2650, goldMin: 1800, goldMax: 4150 },
};
