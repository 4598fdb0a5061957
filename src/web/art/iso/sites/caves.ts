import type { LandKey } from '../../../../rules/combat/monster.ts';
import type { Season } from '../../../../rules/world/seasons.ts';
import { arc, drawMasonry, level, upright } from '../buildings/faces.ts';
import { drawBamboo, drawPine, drawPond, drawReeds, drawTree } from '../buildings/garden.ts';
import { drawBrazier } from '../buildings/lanterns.ts';
import {
  BASALT,
  BLUE,
  GOLD,
  GRANITE,
  INK,
  JADE,
  LEAF,
  ORANGE,
  PAPER,
  PINK,
  RED,
  SAND,
  SNOW,
  STONE,
  TILES,
  TIMBER,
  VIOLET,
  WATER,
  WHITE,
} from '../buildings/materials.ts';
import { JANGSEUNG } from '../buildings/yard.ts';
import { oklch, shade, type Colour } from '../kit/colour.ts';
import type { Pen } from '../kit/pen.ts';
import { ring, SIDES, type Vector } from '../kit/space.ts';

const MOSS = oklch(0.72, 0.16, 138);
const SLIME = oklch(0.8, 0.2, 135);
const CRYSTAL = oklch(0.82, 0.13, 210);
const LAVA = oklch(0.74, 0.2, 48);

export interface Cave {
  readonly rock: Colour;
  readonly cap: Colour;
  readonly ground: Colour;
  readonly light: Colour;
  readonly height: number;
  /** From 0 for round eyes to 3 for fangs and the widest mouth. */
  readonly menace: number;
  /** What stands around the mouth. The pen is square on. */
  drawSurroundings(pen: Pen, season: Season): void;
}

function drawToadstool(pen: Pen, cap: Colour): void {
  pen.shadow([0.04, 0, 0], 0.2);
  pen.cone([0, 0, 0], 0.075, 0.3, PAPER, 0.05);
  pen.lit().dome([0, 0, 0.28], 0.24, 0.2, cap);
  pen.lit().dots(
    [
      [-0.12, 0.1, 0.36],
      [0.04, 0.16, 0.35],
      [0.14, 0.04, 0.38],
      [-0.02, 0, 0.46],
    ],
    WHITE,
    2.8,
  );
  pen.glow([0, 0, 0.35], 0.5, cap, 0.4);
}

function drawCrystals(pen: Pen, colour: Colour): void {
  for (const [lean, height] of [
    [-0.2, 0.36],
    [0.22, 0.42],
    [0.02, 0.66],
  ] as const) {
    const spine: Vector[] = [
      [lean, 0, height],
      [lean * 0.2, 0.05, 0],
    ];
    for (const side of SIDES) {
      pen
        .lit()
        .polygon(
          [...spine, [lean * 0.2 + side * 0.06, 0, 0], [lean * 0.8 + side * 0.09, 0, height * 0.72]],
          shade(colour, side < 0 ? 0.08 : -0.1),
        );
    }
  }
  pen.glow([0, 0, 0.3], 0.6, colour, 0.45);
  pen.emit('sparkle', [0, 0, 0.6]);
}

function drawFrog(pen: Pen): void {
  for (const side of SIDES) pen.ball([side * 0.1, 0, 0.03], [0.06, 0.06, 0.04], LEAF);
  pen.ball([0, 0, 0.08], [0.12, 0.1, 0.085], SLIME);
  pen.dots(level(0.12, 0.18), WHITE, 4);
  pen.dots(level(0.12, 0.18), INK, 1.8);
  pen.line(arc(0, 0.12, 0.06, 0.58, 0.92), INK, 0.7);
}

/** From strength 1 up. */
export const MARSH_CAVES: readonly Cave[] = [
  {
    rock: GRANITE,
    cap: MOSS,
    ground: oklch(0.74, 0.13, 145),
    light: GOLD,
    height: 1.15,
    menace: 0,
    drawSurroundings(pen: Pen, season: Season): void {
      drawPine(pen.moved(0.35, -0.75, 1).scaled(0.7), season);
      drawPond(pen.moved(0, 0.72), 0.72, season);
      for (const side of SIDES) drawReeds(pen.moved(side * 0.9, 0.55), season);
      pen.lit().dots(ring([0, 0.5, 0.55], 0.95, 7), shade(GOLD, 0.06), 1.8);
      pen.glow([0, 0.72, 0], [1, 1, 0], CRYSTAL, 0.35);
      drawFrog(pen.moved(0.2, 0.75));
      drawToadstool(pen.moved(-1.35, 0.2).scaled(0.6), RED);
    },
  },
  {
    rock: oklch(0.62, 0.05, 180),
    cap: shade(MOSS, -0.08),
    ground: oklch(0.6, 0.08, 150),
    light: SLIME,
    height: 1.35,
    menace: 1,
    drawSurroundings(pen: Pen, season: Season): void {
      pen.lit().disc([0, 0.75, 0], 0.5, SLIME);
      pen.lit().disc([0.4, 0.95, 0], 0.28, SLIME);
      for (const bubble of ring([0.05, 0.78, 0.02], 0.28, 3)) pen.lit().ball(bubble, 0.06, shade(SLIME, 0.1));
      drawToadstool(pen.moved(0.25, -0.6, 1.25).scaled(1.2), RED);
      drawToadstool(pen.moved(-1.15, 0.25).scaled(1.9), VIOLET);
      drawToadstool(pen.moved(1.1, 0.35).scaled(1.45), RED);
      drawToadstool(pen.moved(-0.75, 0.8).scaled(0.8), ORANGE);
      drawReeds(pen.moved(0.8, 0.85), season);
    },
  },
  {
    rock: oklch(0.56, 0.075, 290),
    cap: oklch(0.68, 0.08, 295),
    ground: oklch(0.62, 0.05, 290),
    light: CRYSTAL,
    height: 1.6,
    menace: 2,
    drawSurroundings(pen: Pen): void {
      drawCrystals(pen.moved(0, -0.65, 1.55).scaled(1.15), CRYSTAL);
      drawCrystals(pen.moved(-0.85, -0.25, 0.85).scaled(0.8), shade(VIOLET, 0.15));
      drawCrystals(pen.moved(1.05, 0.35).scaled(1.45), CRYSTAL);
      drawCrystals(pen.moved(-1.05, 0.45).scaled(1.1), CRYSTAL);
      drawCrystals(pen.moved(0.45, 1).scaled(0.65), shade(VIOLET, 0.15));
    },
  },
  {
    rock: BASALT,
    cap: shade(BASALT, 0.06),
    ground: oklch(0.48, 0.035, 30),
    light: LAVA,
    height: 1.8,
    menace: 3,
    drawSurroundings(pen: Pen): void {
      const flows: Vector[][] = [
        [
          [0, 0.2, 0],
          [0.15, 0.6, 0],
          [-0.15, 0.95, 0],
          [0.05, 1.45, 0],
        ],
        [
          [0.15, 0.6, 0],
          [0.55, 0.85, 0],
          [0.6, 1.1, 0],
        ],
        [
          [0.05, -0.5, 1.8],
          [0.22, -0.3, 1.45],
          [0.15, -0.2, 1.25],
        ],
      ];
      pen.lit().disc([0, -0.7, 1.82], 0.26, LAVA);
      pen.lit().lines(flows, shade(RED, 0.02), 6.5);
      pen.lit().lines(flows, GOLD, 2.4);
      pen.glow([0, -0.7, 1.85], 0.7, LAVA);
      pen.emit('smoke', [0, -0.7, 1.9]);
      for (const side of SIDES) {
        pen.polygon(
          [
            [side * 0.32, 0.15, 1],
            [side * 0.72, 0.15, 1.22],
            [side * 0.74, 0.15, 1.68],
            [side * 0.92, 0.15, 1.15],
            [side * 0.55, 0.15, 0.8],
          ],
          shade(PAPER, side < 0 ? 0 : -0.1),
        );
        drawBrazier(pen.moved(side * 0.95, 0.65).scaled(1.2), LAVA);
      }
    },
  },
];

function drawWisp(pen: Pen): void {
  pen.lit().ball([0, 0, 0], 0.11, CRYSTAL);
  pen.lit().cone([0, 0, 0.03], 0.1, 0.26, CRYSTAL);
  pen.lit().dots([[0, 0, 0]], WHITE, 4);
  pen.glow([0, 0, 0], 0.45, CRYSTAL);
}

function drawCoral(pen: Pen, colour: Colour): void {
  pen.limb([0, 0, 0], [0, 0, 0.6], 0.05, colour);
  for (const side of SIDES) {
    const elbow: Vector = [side * 0.2, 0, 0.32 + side * 0.06];
    pen.limb([0, 0, 0.15], elbow, 0.04, colour);
    pen.limb(elbow, [side * 0.24, 0, 0.55 + side * 0.1], 0.04, colour);
  }
}

function drawCloud(pen: Pen): void {
  for (const side of SIDES) pen.ball([side * 0.26, 0, 0.1], [0.22, 0.18, 0.15], SNOW);
  pen.ball([0, 0.05, 0.17], [0.27, 0.22, 0.22], WHITE);
}

function drawWatchtower(pen: Pen, height: number): void {
  const corner = pen.turned(0.5);
  drawMasonry(corner, [0.55, 0.55, height], STONE);
  corner.box([0, 0, height], [0.4, 0.4, 0.22], RED);
  pen.cone([0, 0, height + 0.22], 0.42, 0.6, TILES.slate);
  pen.line(upright(0, 0, height + 0.8, height + 1.1), TIMBER, 1.4);
  pen.emit('flag', [0, 0, height + 1.08], RED);
}

export const LAND_CAVES: Readonly<Record<Exclude<LandKey, 'marsh'>, Cave>> = {
  forest: {
    rock: TIMBER,
    cap: shade(LEAF, -0.08),
    ground: oklch(0.52, 0.1, 150),
    light: CRYSTAL,
    height: 1.3,
    menace: 1,
    drawSurroundings(pen: Pen, season: Season): void {
      drawTree(pen.moved(0, -0.7, 1.1).scaled(1.25), 'persimmon', season);
      drawPine(pen.moved(-1.15, 0.15).scaled(1.25), season);
      drawBamboo(pen.moved(1.15, 0.2).scaled(1.2), season);
      drawWisp(pen.moved(-0.55, 0.9, 0.4));
      drawWisp(pen.moved(0.6, 0.8, 0.55));
    },
  },
  mountain: {
    rock: oklch(0.62, 0.04, 255),
    cap: SNOW,
    ground: oklch(0.92, 0.025, 245),
    light: ORANGE,
    height: 2.3,
    menace: 2,
    drawSurroundings(pen: Pen, season: Season): void {
      drawPine(pen.moved(-1.2, 0.2).scaled(0.9), 'winter');
      JANGSEUNG.draw(pen.moved(0.95, 0.6), season);
      [0.2, 0.15, 0.1].forEach((radius, index) =>
        pen.ball([-0.7, 0.85, 0.08 + index * 0.15], [radius, radius, 0.09], GRANITE),
      );
    },
  },
  sea: {
    rock: oklch(0.55, 0.1, 230),
    cap: JADE,
    ground: SAND,
    light: PINK,
    height: 1.45,
    menace: 1,
    drawSurroundings(pen: Pen): void {
      pen.disc([0, 0.85, 0], 0.62, WHITE);
      pen.disc([0, 0.85, 0], 0.55, WATER);
      drawCoral(pen.moved(0.05, -0.65, 1.35).scaled(1.1), PINK);
      drawCoral(pen.moved(-1.1, 0.35).scaled(1.6), RED);
      drawCoral(pen.moved(1.1, 0.4).scaled(1.35), ORANGE);
      pen.dome([0.1, 0.9, 0], 0.2, 0.08, VIOLET);
      pen.lit().ball([0.1, 0.9, 0.15], 0.09, WHITE);
      pen.emit('sparkle', [0.1, 0.9, 0.25]);
    },
  },
  fortress: {
    rock: shade(STONE, -0.2),
    cap: STONE,
    ground: oklch(0.66, 0.03, 70),
    light: RED,
    height: 1.4,
    menace: 2,
    drawSurroundings(pen: Pen): void {
      drawWatchtower(pen.moved(0, -0.7, 1.2).scaled(0.85), 0.35);
      for (const side of SIDES) {
        drawWatchtower(pen.moved(side * 1.05, 0.2), 0.95);
        drawBrazier(pen.moved(side * 0.5, 0.85));
      }
    },
  },
  sky: {
    rock: oklch(0.8, 0.07, 280),
    cap: WHITE,
    ground: oklch(0.86, 0.07, 240),
    light: GOLD,
    height: 1.7,
    menace: 1,
    drawSurroundings(pen: Pen): void {
      const above = pen.moved(0, -0.7);
      [RED, GOLD, JADE, BLUE].forEach((colour, index) =>
        above.lit().line(arc(0, 1.25, 1.15 - index * 0.09, 0, 0.5), colour, 4),
      );
      for (const side of SIDES) {
        drawCloud(above.moved(side, 0, 1.05));
        drawCloud(pen.moved(side * 1, 0.45).scaled(1.35));
      }
      drawCloud(pen.moved(0, 1.05).scaled(0.9));
      pen.emit('sparkle', [0, -0.7, 1.9]);
    },
  },
};
