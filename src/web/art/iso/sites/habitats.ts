import type { Season } from '../../../../rules/world/seasons.ts';
import { drawBamboo, drawPond, drawReeds, drawRock, drawShrub, drawTree } from '../buildings/garden.ts';
import { upright } from '../buildings/faces.ts';
import { GRANITE, LEAF, PLANK, SAND, STRAW, TIMBER, underSky, WATER } from '../buildings/materials.ts';
import { SIDES } from '../buildings/model.ts';
import { drawThatch } from '../buildings/thatch.ts';
import { drawHaystack } from '../buildings/trades.ts';
import { oklch, shade, type Colour } from '../kit/colour.ts';
import type { Pen } from '../kit/pen.ts';

/** What an enclosure is made to look like. Its scenery keeps to the back, and leaves the front to animals. */
export interface Habitat {
  readonly name: string;
  readonly ground: Colour;
  drawScenery(pen: Pen, season: Season): void;
}

function drawTrough(pen: Pen, filling: Colour): void {
  pen.shadow([0.03, 0, 0], [0.22, 0.12]);
  pen.box([0, 0, 0], [0.36, 0.16, 0.09], PLANK);
  pen.box([0, 0, 0.09], [0.3, 0.1, 0.005], filling);
}

function drawShelter(pen: Pen, season: Season): void {
  pen.shadow([0.08, 0, 0], 0.4);
  pen.box([0, 0, 0], [0.5, 0.36, 0.05], STRAW);
  pen.lines(
    SIDES.flatMap((x) => SIDES.map((y) => upright(x * 0.27, y * 0.2, 0, 0.5))),
    TIMBER,
    1.8,
  );
  drawThatch(pen.moved(0, 0, 0.52).scaled(0.52), [1.6, 1.25, 0.48], season);
}

function drawAcacia(pen: Pen, season: Season): void {
  const front = pen.squareOn();
  pen.shadow([0.15, 0, 0], 0.36);
  front.limb([0, 0, 0], [0.04, 0, 0.4], 0.035, TIMBER);
  for (const side of SIDES) {
    front.limb([0.04, 0, 0.4], [side * 0.2, 0, 0.72], 0.02, TIMBER);
    front.ball([side * 0.2, 0, 0.76], [0.24, 0.18, 0.06], LEAF);
  }
  front.ball([0, 0, 0.85], [0.3, 0.2, 0.07], underSky(shade(LEAF, 0.1), season));
}

export const HABITATS: readonly Habitat[] = [
  {
    name: 'savanna',
    ground: oklch(0.87, 0.125, 90),
    drawScenery(pen: Pen, season: Season): void {
      drawAcacia(pen.moved(-0.35, -0.35), season);
      drawRock(pen, [0.42, -0.42, 0], 0.18, 0.16, shade(PLANK, 0.05), underSky(SAND, season));
      drawTrough(pen.moved(-0.35, 0.4), WATER);
    },
  },
  {
    name: 'pond',
    ground: SAND,
    drawScenery(pen: Pen, season: Season): void {
      drawPond(pen, 0.55, season);
      drawReeds(pen.moved(-0.5, -0.42), season);
    },
  },
  {
    name: 'paddock',
    ground: oklch(0.79, 0.17, 135),
    drawScenery(pen: Pen, season: Season): void {
      drawShelter(pen.moved(-0.3, -0.38), season);
      drawHaystack(pen.moved(0.45, -0.42).scaled(0.6), season);
      drawTrough(pen.moved(-0.35, 0.42), STRAW);
    },
  },
  {
    name: 'bamboo',
    ground: oklch(0.72, 0.14, 150),
    drawScenery(pen: Pen, season: Season): void {
      drawBamboo(pen.moved(-0.4, -0.4).scaled(0.85), season);
      drawBamboo(pen.moved(0.25, -0.48).scaled(0.65), season);
      pen.limb([-0.45, 0.1, 0.06], [-0.38, 0.5, 0.06], 0.065, TIMBER);
    },
  },
  {
    name: 'crags',
    ground: oklch(0.82, 0.04, 100),
    drawScenery(pen: Pen, season: Season): void {
      drawRock(pen, [-0.3, -0.32, 0], 0.36, 0.6, GRANITE, underSky(GRANITE, season));
      drawRock(pen, [0.22, -0.4, 0], 0.26, 0.32, GRANITE, underSky(LEAF, season));
      drawRock(pen, [-0.4, 0.2, 0], 0.22, 0.2, GRANITE, underSky(GRANITE, season));
    },
  },
  {
    name: 'orchard',
    ground: oklch(0.85, 0.15, 125),
    drawScenery(pen: Pen, season: Season): void {
      drawTree(pen.moved(-0.35, -0.35).scaled(0.8), 'cherry', season);
      drawShrub(pen.moved(0.4, -0.42), season);
      drawTrough(pen.moved(-0.35, 0.42), WATER);
    },
  },
];
