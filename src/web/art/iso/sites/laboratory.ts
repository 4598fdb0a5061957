import type { Season } from '../../../../rules/world/seasons.ts';
import { archway, level, upright } from '../buildings/faces.ts';
import { drawShrub } from '../buildings/garden.ts';
import {
  BLUE,
  BRONZE,
  GOLD,
  GRANITE,
  INK,
  JADE,
  PINK,
  RED,
  STONE,
  TILES,
  VIOLET,
  WHITE,
} from '../buildings/materials.ts';
import { model } from '../buildings/model.ts';
import { drawStorey, drawTerrace, skirtOver } from '../buildings/storey.ts';
import { fade, oklch, shade, type Colour } from '../kit/colour.ts';
import type { Pen } from '../kit/pen.ts';
import { sample, TURN, type Vector } from '../kit/space.ts';

const GLASS = oklch(0.87, 0.1, 205);
const ELIXIR = oklch(0.87, 0.2, 145);

export function drawVat(pen: Pen, liquid: Colour, season: Season): void {
  const front = pen.squareOn().lit();
  pen.shadow([0.06, 0, 0], 0.24);
  pen.cylinder([0, 0, 0], 0.21, 0.1, GRANITE);
  pen.lit().cylinder([0, 0, 0.1], 0.17, 0.48, shade(GLASS, 0.06));
  pen.lit().cylinder([0, 0, 0.1], 0.17, 0.36, liquid, shade(liquid, 0.05));
  front.dots(
    [
      [0.02, 0.1, 0.2],
      [0.08, 0.1, 0.3],
      [0, 0.1, 0.38],
    ],
    WHITE,
    2,
  );
  front.line(upright(-0.1, 0.12, 0.18, 0.52), WHITE, 1.3);
  pen.cylinder([0, 0, 0.58], 0.19, 0.04, BRONZE);
  pen.dome([0, 0, 0.62], 0.15, 0.1, season === 'winter' ? WHITE : BRONZE);
  pen.glow([0, 0, 0.3], 0.6, liquid, 0.45);
}

/** The honcheonui, an armillary sphere. */
export function drawArmillary(pen: Pen): void {
  const hoop = (tilt: number, squash: number): Vector[] =>
    sample(24, (share) => {
      const [along, across] = [0.26 * Math.cos(share * TURN), 0.26 * squash * Math.sin(share * TURN)];
      return [
        along * Math.cos(tilt) - across * Math.sin(tilt),
        0,
        0.58 + 1.15 * (along * Math.sin(tilt) + across * Math.cos(tilt)),
      ];
    });
  const hoops = [hoop(0, 1), hoop(0, 0.3), hoop(0.9, 0.35), hoop(-0.7, 0.5)];
  pen.shadow([0.06, 0, 0], 0.24);
  pen.box([0, 0, 0], [0.3, 0.3, 0.12], STONE);
  pen.cone([0, 0, 0.12], 0.1, 0.18, BRONZE, 0.03);
  pen.squareOn().lines(hoops, shade(BRONZE, -0.22), 2.2);
  pen.squareOn().lit().lines(hoops, GOLD, 1.1);
  pen.lit().ball([0, 0, 0.58], 0.07, shade(BLUE, 0.1));
}

function drawHelix(pen: Pen, height: number): void {
  const strand = (side: number, steps: number): Vector[] =>
    sample(steps, (share) => [side * 0.17 * Math.sin(share * TURN * 1.25 + 0.9), 0, share * height]);
  pen.lines(
    strand(1, 10).map(([x, y, z]) => [
      [x, y, z],
      [-x, y, z],
    ]),
    WHITE,
    1.3,
  );
  pen.line(strand(1, 24), shade(RED, 0.05), 2.6);
  pen.line(strand(-1, 24), BLUE, 2.6);
}

function drawGlassDome(pen: Pen, radius: number): void {
  const height = radius * 1.15;
  const point = (around: number, up: number): Vector => {
    const reach = radius * Math.cos((up * TURN) / 4);
    return [
      reach * Math.cos(around * TURN),
      reach * Math.sin(around * TURN),
      height * Math.sin((up * TURN) / 4),
    ];
  };
  const glass = pen.squareOn().lit();
  glass.dome([0, 0, 0], radius, height, GLASS);
  glass.disc([0, 0, 0], radius * 0.95, shade(GLASS, -0.12));
  drawHelix(glass.moved(0, 0, -0.08), height * 0.9);
  glass.lines(
    [0.04, 0.17, 0.33, 0.46].map((around) => sample(8, (up) => point(around, up))),
    fade(WHITE, 0.75),
    1,
  );
  glass.line(
    sample(16, (share) => point(share / 2, 0.3)),
    fade(WHITE, 0.6),
    0.8,
  );
  glass.line(
    sample(5, (share) => point(0.4, 0.38 + share * 0.3)),
    WHITE,
    3.4,
  );
  pen.squareOn().line(
    sample(16, (share) => point(share / 2, 0)),
    GOLD,
    2.4,
  );
  pen.cone([0, 0, height - 0.02], 0.1, 0.1, GOLD, 0.03);
  pen.line(upright(0, 0, height, height + 0.3), BRONZE, 1.4);
  pen.lit().ball([0, 0, height + 0.32], 0.055, PINK);
  pen.glow([0, 0, height / 2], radius * 1.8, GLASS, 0.5);
  pen.emit('sparkle', [0, 0, height + 0.32]);
}

/** A glass dome on a tiled hall, piped to its vats. */
export const LABORATORY = model('laboratory', (pen, season) => {
  const hall: Vector = [1.6, 1.6, 0.72];
  const base = pen.moved(-0.4, -0.35);
  const floor = base.moved(0, 0, 0.14);
  const flue = pen.moved(0.95, -1.2);
  drawTerrace(base, [1.95, 1.95, 0.14], season);
  drawStorey(floor, hall, { posts: shade(VIOLET, -0.1), walls: WHITE, painted: true });
  const door = floor.moved(0, 0.82);
  door.polygon(archway(0.56, 0.6), WHITE);
  door.lit().polygon(archway(0.44, 0.54), shade(GLASS, -0.06));
  door.lines([upright(0, 0, 0, 0.54), level(0.44, 0.32)], WHITE, 1);
  const top = skirtOver(floor, hall, season, shade(TILES.plum, 0.06));
  top.cylinder([0, 0, 0], 0.72, 0.24, WHITE);
  top
    .squareOn()
    .lit()
    .dots(
      sample(8, (share): Vector => [
        0.72 * Math.cos(0.25 + share * 2.64),
        0.72 * Math.sin(0.25 + share * 2.64),
        0.11,
      ]),
      JADE,
      3.4,
    );
  drawGlassDome(top.moved(0, 0, 0.24), 0.68);

  flue.cone([0, 0, 0], 0.15, 1.3, WHITE, 0.1);
  flue.cylinder([0, 0, 1.2], 0.115, 0.14, VIOLET, INK);
  flue.emit('smoke', [0, 0, 1.38]);
  [ELIXIR, PINK, GOLD].forEach((liquid, index) => {
    const vat = pen.moved(1.12, -0.62 + index * 0.56);
    vat.limb([-0.7, 0, 0.62], [-0.35, 0, 0.62], 0.03, BRONZE);
    vat.limb([-0.35, 0, 0.62], [-0.3, 0, 0.8], 0.03, BRONZE);
    vat.limb([-0.3, 0, 0.8], [0, 0, 0.8], 0.03, BRONZE);
    drawVat(vat.scaled(1.1), liquid, season);
  });
  drawArmillary(pen.moved(-1.1, 1.1));
  drawShrub(pen.moved(0.6, 1.2), season, VIOLET);
  drawShrub(pen.moved(1.15, 1.2), season, WHITE);
});
