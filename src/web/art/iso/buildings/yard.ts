import type { Season } from '../../../../rules/world/seasons.ts';
import { shade, type Colour } from '../kit/colour.ts';
import type { Pen } from '../kit/pen.ts';
import { drawRoof } from '../kit/roof.ts';
import { ring, type Vector } from '../kit/space.ts';
import { arc, drawMasonry, level, panel, upright } from './faces.ts';
import {
  BRICK,
  INK,
  JADE,
  ONGGI,
  PAPER,
  PLANK,
  RED,
  SNOW,
  STONE,
  STRAW,
  TILES,
  TIMBER,
  underSky,
  WATER,
  WHITE,
} from './materials.ts';
import { cycle, model, spread } from './model.ts';

export function drawJar(pen: Pen, season: Season): void {
  pen.shadow([0.03, 0, 0], 0.12);
  pen.lathe(
    [0, 0, 0],
    [
      [0.07, 0],
      [0.115, 0.1],
      [0.125, 0.17],
      [0.08, 0.26],
    ],
    shade(ONGGI, 0.04),
  );
  pen.cylinder([0, 0, 0.25], 0.09, 0.03, ONGGI, underSky(shade(ONGGI, 0.08), season));
  pen.squareOn().line(upright(-0.06, 0.06, 0.14, 0.18), shade(ONGGI, 0.32), 1.2);
}

/** The jangdokdae: a terrace of jars for soy sauce, bean paste and kimchi. */
export const JAR_TERRACE = model('jar-terrace', (pen, season) => {
  pen.shadow([0.08, 0, 0], [0.55, 0.45]);
  drawMasonry(pen, [0.86, 0.66, 0.09], STONE, underSky(STONE, season));
  for (const x of spread(3, 0.8)) drawJar(pen.moved(x, -0.15, 0.09).scaled(1.1), season);
  for (const x of spread(4, 0.8)) drawJar(pen.moved(x, 0.17, 0.09).scaled(0.72), season);
});

export const WELL = model('well', (pen, season) => {
  const post = (side: number): void => pen.limb([side * 0.26, 0, 0], [side * 0.26, 0, 0.72], 0.025, TIMBER);
  pen.shadow([0.1, 0, 0], 0.36);
  post(-1);
  drawMasonry(pen, [0.42, 0.42, 0.2], STONE, underSky(STONE, season), 0.09);
  pen.disc([0, 0, 0.2], 0.16, shade(WATER, -0.3));
  pen.disc([0.02, 0.02, 0.2], 0.12, WATER);
  pen.line(upright(0, 0, 0.36, 0.7), PAPER, 0.8);
  pen.cone([0, 0, 0.3], 0.04, 0.08, PLANK, 0.055);
  post(1);
  drawRoof(pen.moved(0, 0, 0.76), {
    length: 0.76,
    width: 0.5,
    rise: 0.2,
    tiles: TILES.slate,
    eaves: JADE,
    snowy: season === 'winter',
  });
});

function drawTotem(pen: Pen, face: Colour, hat: Colour, season: Season): void {
  const front = pen.squareOn().moved(0, 0.08);
  pen.shadow([0.04, 0, 0], 0.14);
  pen.cylinder([0, 0, 0], 0.07, 0.45, PLANK);
  pen.cylinder([0, 0, 0.42], 0.095, 0.3, face);
  pen.squareOn().line(level(0.32, 0.77), hat, 2.2);
  pen.dome([0, 0, 0.7], 0.1, 0.09, hat);
  pen.dome([0, 0, 0.77], 0.06, 0.1, underSky(hat, season));
  front.dots(level(0.09, 0.64), PAPER, 3.2);
  front.dots(level(0.08, 0.64), INK, 1.6);
  front.line(upright(0, 0, 0.57, 0.63), shade(face, -0.18), 2.2);
  front.polygon(arc(0, 0.54, 0.065, 0.5, 1), INK);
  panel(front, 0, 0.515, 0.1, 0.025, WHITE);
  front.lines(
    [0.12, 0.2, 0.28, 0.36].map((z) => level(0.04, z)),
    INK,
    1.3,
  );
}

/** The pair of grinning posts that guards a village, and a sotdae with its wooden duck. */
export const JANGSEUNG = model('jangseung', (pen, season) => {
  const front = pen.squareOn();
  front.line(upright(0, -0.15, 0, 1.05), TIMBER, 1.3);
  front.ball([0, -0.15, 1.08], [0.09, 0.035, 0.035], PLANK);
  front.line(
    [
      [0.06, -0.15, 1.09],
      [0.08, -0.15, 1.18],
      [0.15, -0.15, 1.17],
    ],
    PLANK,
    1.8,
  );
  drawTotem(pen.moved(-0.12, 0.12), BRICK, INK, season);
  drawTotem(pen.moved(0.12, -0.12).scaled(0.88), shade(PLANK, 0.06), shade(JADE, -0.2), season);
  for (const stone of ring([0.12, 0.12, 0.02], 0.07, 3))
    pen.ball(stone, [0.06, 0.06, 0.04], underSky(STONE, season));
});

/** Red peppers drying on a straw mat. In winter the mat is rolled up beside a snowman. */
export const PEPPER_MAT = model('pepper-mat', (pen, season) => {
  if (season === 'winter') {
    pen.shadow([0.05, 0, 0], 0.3);
    pen.limb([-0.3, -0.25, 0.06], [0.2, -0.25, 0.06], 0.06, STRAW);
    pen.ball([0, 0, 0.13], 0.16, SNOW);
    pen.disc([0, 0, 0.26], 0.11, RED);
    pen.ball([0, 0, 0.36], 0.11, SNOW);
    pen.squareOn().dots(level(0.08, 0.39, 0.1), INK, 1.5);
    pen.disc([0, 0, 0.46], 0.12, INK);
    return pen.cylinder([0, 0, 0.46], 0.05, 0.08, shade(INK, 0.08));
  }
  pen.box([0, 0, 0], [0.76, 0.56, 0.02], shade(STRAW, 0.03));
  spread(5, 0.46).forEach((y, row) => {
    const peppers = spread(6, 0.66).map((x, index): Vector[] => [
      [x - 0.03, y, 0.03],
      [x + 0.03, y + cycle([0.03, -0.03, 0], index + row), 0.03],
    ]);
    pen.lines(peppers, shade(RED, cycle([0, -0.07], row)), 2.1);
  });
});

export function drawSack(pen: Pen, x: number, y: number, z = 0): void {
  pen.limb([x, y - 0.07, z + 0.08], [x, y + 0.07, z + 0.08], 0.085, STRAW);
  pen.moved(x, y, z).line(arc(0, 0.08, 0.095, -0.1, 0.4), TIMBER, 0.9);
  pen.dots([[x, y + 0.14, z + 0.08]], TIMBER, 1.6);
}
