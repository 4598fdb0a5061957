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
  centipede: { hp: 270, attack: 25, defense: 4, xpReward: 360, goldMin: 55, goldMax: 130 },

  boar: { hp: 290, attack: 26, defense: 4, xpReward: 205, goldMin: 30, goldMax: 70 },
  owl: { hp: 320, attack: 27, defense: 4, xpReward: 245, goldMin: 35, goldMax: 85 },
  stump: { hp: 320, attack: 28, defense: 5, xpReward: 285, goldMin: 45, goldMax: 105 },
  wisp: { hp: 310, attack: 34, defense: 5, xpReward: 370, goldMin: 65, goldMax: 155 },
  broom: { hp: 340, attack: 35, defense: 6, xpReward: 420, goldMin: 80, goldMax: 190 },
  dokkaebi: { hp: 470, attack: 36, defense: 6, xpReward: 780, goldMin: 175, goldMax: 410 },

  magpie: { hp: 360, attack: 37, defense: 6, xpReward: 470, goldMin: 100, goldMax: 230 },
  bear: { hp: 470, attack: 38, defense: 7, xpReward: 520, goldMin: 115, goldMax: 275 },
  jangseung: { hp: 460, attack: 41, defense: 7, xpReward: 580, goldMin: 140, goldMax: 320 },
  snowman: { hp: 450, attack: 46, defense: 8, xpReward: 690, goldMin: 190, goldMax: 440 },
  tiger: { hp: 610, attack: 48, defense: 8, xpReward: 750, goldMin: 220, goldMax: 520 },
  gumiho: { hp: 460, attack: 49, defense: 9, xpReward: 1300, goldMin: 440, goldMax: 1000 },

  crab: { hp: 550, attack: 50, defense: 9, xpReward: 800, goldMin: 255, goldMax: 600 },
  jellyfish: { hp: 520, attack: 51, defense: 9, xpReward: 870, goldMin: 295, goldMax: 680 },
  octopus: { hp: 640, attack: 53, defense: 9, xpReward: 930, goldMin: 330, goldMax: 780 },
  turtle: { hp: 730, attack: 57, defense: 10, xpReward: 1050, goldMin: 430, goldMax: 1000 },
  'water-ghost': { hp: 660, attack: 61, defense: 11, xpReward: 1100, goldMin: 480, goldMax: 1100 },
  'dragon-king': { hp: 920, attack: 60, defense: 11, xpReward: 1900, goldMin: 900, goldMax: 2100 },

  rat: { hp: 590, attack: 62, defense: 11, xpReward: 1200, goldMin: 540, goldMax: 1250 },
  cauldron: { hp: 740, attack: 64, defense: 12, xpReward: 1250, goldMin: 600, goldMax: 1400 },
  mask: { hp: 840, attack: 67, defense: 13, xpReward: 1400, goldMin: 740, goldMax: 1700 },
  armour: { hp: 960, attack: 74, defense: 14, xpReward: 1550, goldMin: 900, goldMax: 2100 },
  haetae: { hp: 1030, attack: 77, defense: 14, xpReward: 1650, goldMin: 990, goldMax: 2300 },
  bulgasari: { hp: 910, attack: 76, defense: 15, xpReward: 2700, goldMin: 1750, goldMax: 4100 },

  cloud: { hp: 960, attack: 78, defense: 15, xpReward: 1700, goldMin: 1100, goldMax: 2500 },
  kite: { hp: 920, attack: 79, defense: 16, xpReward: 1800, goldMin: 1200, goldMax: 2750 },
  'moon-rabbit': { hp: 1010, attack: 81, defense: 16, xpReward: 1850, goldMin: 1300, goldMax: 3000 },
  crow: { hp: 930, attack: 84, defense: 18, xpReward: 2050, goldMin: 1500, goldMax: 3500 },
  'thunder-drum': { hp: 1250, attack: 90, defense: 18, xpReward: 2100, goldMin: 1650, goldMax: 3800 },
  imugi: { hp: 1270, attack: 88, defense: 17, xpReward: 3400, goldMin: 2850, goldMax: 6650 },
};
