import type { Season } from '../../../../rules/world/seasons.ts';
import { shade, type Colour } from '../kit/colour.ts';
import type { Drawing } from '../kit/drawing.ts';
import type { Pen } from '../kit/pen.ts';
import { between, raised, sample, type Vector } from '../kit/space.ts';
import { eachFace, panel, upright } from './faces.ts';
import {
  BLUE,
  GOLD,
  HALO,
  INK,
  JADE,
  LAMPLIGHT,
  ORANGE,
  PAPER,
  PINK,
  RED,
  STONE,
  TIMBER,
  underSky,
} from './materials.ts';
import { cycle, inSeason, model } from './model.ts';

const LOTUS_COLOURS = [PINK, GOLD, JADE, RED, ORANGE];

/** A round paper lantern. */
export function drawLantern(pen: Pen, centre: Vector, radius: number, colour: Colour): void {
  pen.line([raised(centre, radius * 1.4), raised(centre, -radius * 2)], TIMBER, 0.9);
  pen.lit(shade(colour, 0.1)).ball(centre, [radius, radius, radius * 1.15], colour);
  pen.lit(PAPER).dots([centre], shade(colour, 0.1), radius * 42);
  pen.glow(centre, radius * 3.6, shade(colour, 0.1), 0.45);
}

/** The cheongsachorong: a lantern of red and blue silk, hung from `hook`. */
export function drawSilkLantern(pen: Pen, hook: Vector): void {
  const hung = pen.moved(...hook);
  hung.line(upright(0, 0, -0.38, 0), GOLD, 1);
  hung.lit(shade(BLUE, 0.2)).box([0, 0, -0.3], [0.14, 0.14, 0.08], BLUE);
  hung.lit(shade(ORANGE, 0.05)).box([0, 0, -0.22], [0.14, 0.14, 0.15], shade(RED, 0.06));
  hung.lit(PAPER).dots([[0, 0, -0.19]], shade(RED, 0.1), 4);
  hung.cone([0, 0, -0.07], 0.085, 0.05, INK);
  hung.glow([0, 0, -0.19], 0.42, HALO, 0.55);
}

/** A cord that sags between two points. */
export function sagging(from: Vector, to: Vector, steps: number): Vector[] {
  return sample(steps, (share) => raised(between(from, to, share), -0.6 * share * (1 - share)));
}

export function drawLanternString(pen: Pen, from: Vector, to: Vector, count: number): void {
  const cord = sagging(from, to, count + 1);
  pen.line(cord, TIMBER, 0.8);
  cord
    .slice(1, -1)
    .forEach((point, index) => drawLantern(pen, raised(point, -0.09), 0.062, cycle(LOTUS_COLOURS, index)));
}

export const LANTERN_POST = model('lantern-post', (pen, season) => {
  const front = pen.squareOn();
  pen.shadow([0.05, 0, 0], 0.14);
  pen.glow([0.1, -0.1, 0], [0.75, 0.75, 0], HALO, 0.3);
  pen.box([0, 0, 0], [0.13, 0.13, 0.09], STONE, underSky(STONE, season));
  pen.limb([0, 0, 0.1], [0, 0, 0.95], 0.024, TIMBER);
  front.lines(
    [
      [
        [-0.06, 0, 0.88],
        [0.14, 0, 0.9],
        [0.24, 0, 0.94],
      ],
      [
        [0, 0, 0.76],
        [0.1, 0, 0.89],
      ],
    ],
    TIMBER,
    1.6,
  );
  front.line(
    [
      [-0.06, 0, 0.9],
      [0.14, 0, 0.92],
      [0.24, 0, 0.96],
    ],
    underSky(TIMBER, season),
    1.2,
  );
  drawSilkLantern(pen, [0.13, -0.13, 0.9]);
});

export function roadLantern(snowy: boolean): Drawing {
  return inSeason(LANTERN_POST, snowy ? 'winter' : 'summer');
}

/** The seokdeung of temple yards. */
export function drawStoneLantern(pen: Pen, season: Season): void {
  pen.shadow([0.05, 0, 0], 0.18);
  pen.box([0, 0, 0], [0.24, 0.24, 0.06], STONE, underSky(STONE, season));
  pen.cylinder([0, 0, 0.06], 0.05, 0.2, STONE);
  pen.cone([0, 0, 0.24], 0.06, 0.06, STONE, 0.13);
  pen.box([0, 0, 0.3], [0.15, 0.15, 0.19], STONE);
  eachFace(pen, 0.15, 0.15, (face) => panel(face.lit(LAMPLIGHT), 0, 0.32, 0.09, 0.12, ORANGE));
  pen.cone([0, 0, 0.51], 0.16, 0.09, underSky(shade(STONE, -0.08), season), 0.03);
  pen.ball([0, 0, 0.63], 0.035, STONE);
  pen.glow([0, 0, 0.36], 0.36, HALO);
}

export const STONE_LANTERN = model('stone-lantern', drawStoneLantern);

export function drawBrazier(pen: Pen, flame = ORANGE): void {
  const front = pen.squareOn();
  const tongue = (size: number): Vector[] =>
    (
      [
        [-0.07, 0],
        [-0.1, 0.1],
        [-0.05, 0.2],
        [-0.03, 0.14],
        [0.02, 0.3],
        [0.06, 0.16],
        [0.1, 0.1],
        [0.07, 0],
      ] as const
    ).map(([x, z]) => [x * size, 0, 0.37 + z * size]);
  pen.shadow([0, 0, 0], 0.14);
  front.lines(
    [-0.1, 0, 0.1].map((x) => [
      [x, 0.06 - Math.abs(x), 0],
      [-x / 3, 0, 0.32],
    ]),
    INK,
    1.3,
  );
  pen.cone([0, 0, 0.29], 0.05, 0.09, shade(INK, 0.12), 0.11);
  front.lit().polygon(tongue(1), flame);
  front.lit().polygon(tongue(0.55), LAMPLIGHT);
  pen.glow([0, 0, 0.45], 0.5, flame);
}
