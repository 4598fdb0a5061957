import { createRandom } from '../../../../rules/random.ts';
import type { Season } from '../../../../rules/world/seasons.ts';
import { EARTH, GOLD, LAWN, PINK, STONE, WHITE } from '../buildings/materials.ts';
import { cycle, model, spread, type Model } from '../buildings/model.ts';
import { oklch, shade, type Colour } from '../kit/colour.ts';
import type { Pen } from '../kit/pen.ts';
import { between, ring, sample, squared, TURN, type Vector } from '../kit/space.ts';

const TRODDEN_SNOW = oklch(0.925, 0.022, 255);

export const LAWNS: Record<Season, Colour> = {
  spring: LAWN,
  summer: oklch(0.79, 0.18, 137),
  autumn: oklch(0.83, 0.145, 112),
  winter: oklch(0.955, 0.02, 245),
};

export function trodden(colour: Colour, season: Season): Colour {
  return season === 'winter' ? TRODDEN_SNOW : colour;
}

/** Points strewn over a rectangle around the origin, the same each time. */
export function strewn(length: number, width: number, count: number, seed = 0): Vector[] {
  const random = createRandom(seed, count);
  const within = (span: number): number => (random.between(-45, 45) / 100) * span;
  return Array.from({ length: count }, () => [within(length), within(width), 0]);
}

/** A speckled patch of ground with rounded corners. */
export function drawPatch(pen: Pen, length: number, width: number, colour: Colour): void {
  const edge = sample(48, (share): Vector => [
    (squared(Math.cos(share * TURN), 0.3) * length) / 2,
    (squared(Math.sin(share * TURN), 0.3) * width) / 2,
    0,
  ]);
  const specks = Math.round(length * width * 5);
  pen.polygon(edge, colour);
  pen.line(edge, shade(colour, -0.05), 1.4);
  pen.lines(
    strewn(length, width, specks).map(([x, y]) => [
      [x, y, 0],
      [x + 0.025, y - 0.025, 0],
    ]),
    shade(colour, -0.06),
    1.2,
  );
  pen.dots(strewn(length, width, specks, 1), shade(colour, 0.05), 1.6);
}

export function drawPaving(pen: Pen, length: number, width: number, season: Season, stone = STONE): void {
  const slab = (x: number, y: number, across: number, down: number): Vector[] => [
    [x - across, y - down, 0],
    [x + across, y - down, 0],
    [x + across, y + down, 0],
    [x - across, y + down, 0],
  ];
  const colour = trodden(shade(stone, 0.04), season);
  const [columns, rows] = [Math.round(length / 0.33), Math.round(width / 0.33)];
  pen.polygon(slab(0, 0, length / 2 + 0.02, width / 2 + 0.02), shade(colour, -0.08));
  spread(rows, width).forEach((y, row) =>
    spread(columns, length).forEach((x, column) =>
      pen.polygon(
        slab(x, y, length / columns / 2 - 0.015, width / rows / 2 - 0.015),
        shade(colour, cycle([0, 0.03, -0.02, 0.01, 0.02], row * row + column * 3)),
      ),
    ),
  );
}

export function drawSteppingStones(pen: Pen, from: Vector, to: Vector, count: number): void {
  for (const stone of sample(count - 1, (share) => between(from, to, share))) {
    pen.disc(stone, 0.115, shade(STONE, -0.14));
    pen.disc([stone[0] - 0.02, stone[1] - 0.02, 0], 0.105, shade(STONE, 0.05));
  }
}

export function drawFlowers(pen: Pen, points: readonly Vector[], season: Season): void {
  if (season === 'winter') return;
  points.forEach((point, index) => {
    pen.dots(ring(point, 0.05, 3, index), shade(LAWNS[season], -0.14), 2);
    pen.dots(ring([point[0], point[1], 0.04], 0.06, 3, index), cycle([PINK, WHITE, GOLD], index), 1.9);
  });
}

export function earthFloor(size: number): Model {
  return model(`earth-floor-${size}`, (pen, season) =>
    drawPatch(pen, size - 0.1, size - 0.1, trodden(EARTH, season)),
  );
}

export function pavedFloor(size: number): Model {
  return model(`paved-floor-${size}`, (pen, season) => drawPaving(pen, size - 0.15, size - 0.15, season));
}

export function lawnFloor(size: number): Model {
  return model(`lawn-floor-${size}`, (pen, season) => {
    drawPatch(pen, size - 0.1, size - 0.1, LAWNS[season]);
    drawFlowers(pen, strewn(size, size, size * size * 2, 2), season);
    drawSteppingStones(pen, [0, size / 2 - 0.15, 0], [0, size / 2 - 0.99, 0], 4);
  });
}
