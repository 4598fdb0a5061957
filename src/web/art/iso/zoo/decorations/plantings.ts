import type { Season } from '../../../../../rules/world/seasons.ts';
import { drawMasonry } from '../../buildings/faces.ts';
import { drawRock, drawShrub, drawTree } from '../../buildings/garden.ts';
import { drawLantern, drawStoneLantern } from '../../buildings/lanterns.ts';
import {
  BLUE,
  BRICK,
  GOLD,
  GRANITE,
  LAWN,
  LEAF,
  ORANGE,
  PINK,
  RED,
  STONE,
  underSky,
  VIOLET,
  WATER,
  WHITE,
} from '../../buildings/materials.ts';
import { cycle, spread } from '../../buildings/model.ts';
import { oklch, shade, type Colour } from '../../kit/colour.ts';
import type { Pen } from '../../kit/pen.ts';
import { ring } from '../../kit/space.ts';
import { CHERRY } from '../../land/scatter/broadleaves.ts';
import { BAMBOO, PINE } from '../../land/scatter/evergreens.ts';
import { strewn } from '../../sites/floors.ts';
import { drawBloom, drawLilyPad, drawRipples, plant } from '../parts.ts';

const SOIL = oklch(0.52, 0.075, 55);
const KOI = [ORANGE, WHITE, RED];

/** Tulips, then hydrangea blues, then cosmos and chrysanthemums, then camellias. */
const BEDDING: Record<Season, readonly Colour[]> = {
  spring: [PINK, GOLD, RED, WHITE],
  summer: [shade(BLUE, 0.18), WHITE, shade(VIOLET, 0.14), GOLD],
  autumn: [ORANGE, PINK, GOLD, WHITE],
  winter: [RED],
};

/** A ring of stones around a mound of moss. */
function drawTreeRing(pen: Pen, season: Season): void {
  pen.disc([0, 0, 0], 0.4, underSky(shade(LEAF, 0.06), season));
  for (const stone of ring([0, 0, 0.02], 0.4, 14, 3.9)) pen.ball(stone, [0.075, 0.075, 0.045], STONE);
}

export function drawFlowerBed(pen: Pen, season: Season): void {
  pen.shadow([0.05, 0, 0], 0.48, 0.7);
  drawMasonry(pen, [0.82, 0.82, 0.11], shade(BRICK, 0.06), underSky(STONE, season), 0.06);
  pen.box([0, 0, 0.11], [0.68, 0.68, 0], underSky(SOIL, season));
  for (const tuft of ring([0, 0, 0.15], 0.2, 6, 3.9))
    pen.ball(tuft, [0.15, 0.15, 0.07], underSky(LEAF, season));
  spread(3, 0.7).forEach((x, column) =>
    spread(3, 0.7).forEach((y, row) =>
      drawBloom(
        pen.moved(x, y, 0.11),
        0.24 - (x + y) * 0.14,
        0.045,
        cycle(BEDDING[season], column * 2 + row),
        shade(GOLD, -0.06),
      ),
    ),
  );
}

export function drawBambooGrove(pen: Pen, season: Season): void {
  drawTreeRing(pen, season);
  plant(BAMBOO).draw(pen, season);
  drawStoneLantern(pen.moved(0.32, 0.12).scaled(0.55), season);
}

export function drawCherryTree(pen: Pen, season: Season): void {
  const front = pen.squareOn();
  drawTreeRing(pen, season);
  if (season === 'spring') pen.dots(strewn(0.9, 0.9, 14), shade(PINK, 0.1), 1.8);
  plant(CHERRY).draw(pen, season);
  drawLantern(front, [-0.36, 0, 0.42], 0.055, GOLD);
  drawLantern(front, [0.34, 0, 0.38], 0.055, RED);
}

export function drawPineTree(pen: Pen, season: Season): void {
  drawTreeRing(pen, season);
  plant(PINE).draw(pen, season);
  drawRock(pen, [0.24, 0.04, 0], 0.14, 0.2, GRANITE, underSky(GRANITE, season));
  drawShrub(pen.moved(-0.04, 0.24).scaled(0.75), season);
}

/** A square pond with a round island, as in a scholar's garden: the earth and the sky. */
export function drawLotusPond(pen: Pen, season: Season): void {
  const frozen = season === 'winter';
  const water = frozen ? shade(WATER, 0.1) : shade(WATER, -0.03);
  const island = pen.moved(-0.22, -0.22, 0.04);
  const kerbs = (side: number): void => {
    drawMasonry(pen.moved(0, side * 0.84), [1.82, 0.14, 0.12], STONE, underSky(STONE, season));
    drawMasonry(pen.moved(side * 0.84, 0), [0.14, 1.82, 0.12], STONE, underSky(STONE, season));
  };
  pen.box([0, 0, 0], [1.7, 1.7, 0.02], shade(water, -0.04));
  kerbs(-1);
  drawRipples(pen, strewn(1.4, 1.4, 8), shade(water, 0.16));
  island.cylinder([0, 0, 0], 0.3, 0.1, STONE, underSky(LAWN, season));
  drawTree(island.moved(0, 0, 0.1).scaled(0.75), 'cherry', season);
  drawStoneLantern(island.moved(0.17, 0.02, 0.1).scaled(0.55), season);
  KOI.forEach((colour, index) => {
    const fish = pen
      .moved(0.28, 0.28, 0.02)
      .turned((index * 4) / 3)
      .moved(0, 0.2);
    fish.polygon(
      [
        [-0.06, 0, 0],
        [-0.18, 0.06, 0],
        [-0.18, -0.07, 0],
      ],
      colour,
    );
    fish.ball([0, 0, 0], [0.11, 0.045, 0.015], colour);
  });
  if (!frozen)
    (
      [
        [0.45, -0.5],
        [0.6, -0.2],
        [-0.5, 0.42],
        [-0.22, 0.6],
        [0.2, -0.62],
      ] as const
    ).forEach(([x, y], index) =>
      drawLilyPad(pen.moved(x, y, 0.03).scaled(1.25), index % 2 === 0 ? PINK : undefined),
    );
  kerbs(1);
}
