import type { MonsterFigures, MonsterKey } from '../../rules/combat/monster.ts';

/** One table, a paragraph to a land, so that the whole curve is tuned in one place. The first five are fixed. */
export const FIGURES: Readonly<Record<MonsterKey, MonsterFigures>> = {
  tadpole: { hp: 40, attack: 5, defense: 0, xpReward: 25, goldMin: 3, goldMax: 8 },
  frog: { hp: 65, attack: 8, defense: 1, xpReward: 45, goldMin: 6, goldMax: 15 },
  snake: { hp: 90, attack: 11, defense: 2, xpReward: 70, goldMin: 10, goldMax: 25 },
  mushroom: { hp: 75, attack: 9, defense: 3, xpReward: 60, goldMin: 8, goldMax: 20 },
  golem: { hp: 150, attack: 16, defense: 5, xpReward: 130, goldMin: 25, goldMax: 60 },
  centipede: { hp: 340, attack: 18, defense: 6, xpReward: 460, goldMin: 85, goldMax: 205 },

  boar: { hp: 160, attack: 17, defense: 5, xpReward: 145, goldMin: 25, goldMax: 65 },
  owl: { hp: 180, attack: 19, defense: 6, xpReward: 160, goldMin: 30, goldMax: 70 },
  stump: { hp: 200, attack: 21, defense: 6, xpReward: 180, goldMin: 35, goldMax: 80 },
  wisp: { hp: 240, attack: 25, defense: 8, xpReward: 215, goldMin: 40, goldMax: 95 },
  broom: { hp: 260, attack: 26, defense: 8, xpReward: 235, goldMin: 45, goldMax: 105 },
  dokkaebi: { hp: 580, attack: 29, defense: 9, xpReward: 785, goldMin: 145, goldMax: 350 },

  magpie: { hp: 280, attack: 28, defense: 9, xpReward: 250, goldMin: 45, goldMax: 110 },
  bear: { hp: 300, attack: 30, defense: 10, xpReward: 270, goldMin: 50, goldMax: 120 },
  jangseung: { hp: 320, attack: 32, defense: 10, xpReward: 290, goldMin: 55, goldMax: 130 },
  snowman: { hp: 360, attack: 35, defense: 12, xpReward: 325, goldMin: 60, goldMax: 145 },
  tiger: { hp: 380, attack: 37, defense: 12, xpReward: 340, goldMin: 65, goldMax: 150 },
  gumiho: { hp: 820, attack: 40, defense: 13, xpReward: 1105, goldMin: 205, goldMax: 490 },

  crab: { hp: 400, attack: 39, defense: 13, xpReward: 360, goldMin: 65, goldMax: 160 },
  jellyfish: { hp: 420, attack: 41, defense: 14, xpReward: 380, goldMin: 70, goldMax: 170 },
  octopus: { hp: 440, attack: 43, defense: 14, xpReward: 395, goldMin: 75, goldMax: 175 },
  turtle: { hp: 480, attack: 46, defense: 16, xpReward: 430, goldMin: 80, goldMax: 190 },
  'water-ghost': { hp: 500, attack: 48, defense: 16, xpReward: 450, goldMin: 80, goldMax: 200 },
  'dragon-king': { hp: 1060, attack: 51, defense: 17, xpReward: 1430, goldMin: 260, goldMax: 635 },

  rat: { hp: 520, attack: 50, defense: 17, xpReward: 470, goldMin: 85, goldMax: 210 },
  cauldron: { hp: 550, attack: 52, defense: 18, xpReward: 495, goldMin: 90, goldMax: 220 },
  mask: { hp: 580, attack: 55, defense: 19, xpReward: 520, goldMin: 95, goldMax: 230 },
  armour: { hp: 620, attack: 59, defense: 20, xpReward: 560, goldMin: 100, goldMax: 250 },
  haetae: { hp: 640, attack: 61, defense: 21, xpReward: 575, goldMin: 105, goldMax: 255 },
  bulgasari: { hp: 1340, attack: 63, defense: 22, xpReward: 1810, goldMin: 330, goldMax: 805 },

  cloud: { hp: 660, attack: 62, defense: 21, xpReward: 595, goldMin: 110, goldMax: 265 },
  kite: { hp: 680, attack: 64, defense: 22, xpReward: 610, goldMin: 110, goldMax: 270 },
  'moon-rabbit': { hp: 700, attack: 66, defense: 23, xpReward: 630, goldMin: 115, goldMax: 280 },
  crow: { hp: 740, attack: 70, defense: 24, xpReward: 665, goldMin: 120, goldMax: 295 },
  'thunder-drum': { hp: 760, attack: 71, defense: 25, xpReward: 685, goldMin: 125, goldMax: 305 },
  imugi: { hp: 1580, attack: 74, defense: 26, xpReward: 2135, goldMin: 390, goldMax: 950 },
};
