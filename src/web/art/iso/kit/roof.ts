import { oklch, shade, type Colour } from './colour.ts';
import type { Pen } from './pen.ts';
import { raised, sample, type Vector } from './space.ts';

/** A tiled roof whose ridge runs along x. The pen's origin is its middle, at the height of the eaves. */
export interface Roof {
  readonly length: number;
  readonly width: number;
  readonly rise: number;
  readonly tiles: Colour;
  /** The colour of the rafters under the eaves, and of the gables. */
  readonly eaves: Colour;
  /** Without gables the four slopes run up to the ridge, or to a point on a square roof. */
  readonly gabled?: boolean;
  readonly snowy?: boolean;
}

const SNOW = oklch(0.975, 0.018, 245);
const PLASTER = oklch(0.95, 0.025, 85);
const RAFTER_END = oklch(0.92, 0.1, 85);
const RIB_GAP = 0.115;
/** How far down a slope the gable reaches. */
const GABLE_FOOT = 0.5;

/** One of the four slopes. `down` runs from 0 at the ridge to 1 at the eave, and `along` is in tiles. */
interface Slope {
  readonly normal: Vector;
  readonly isEnd: boolean;
  readonly top: number;
  reach(down: number): number;
  point(along: number, down: number): Vector;
}

function slopesOf({ length, width, rise, gabled }: Roof): Slope[] {
  const [halfX, halfY] = [length / 2, width / 2];
  const top = gabled ? GABLE_FOOT : 0;
  const lift = Math.min(0.2, width * 0.12);
  const reachX = (down: number): number => halfX - halfY * (1 - Math.max(down, top)) * (gabled ? 0.8 : 1);
  const surface = (x: number, y: number, down: number): Vector => {
    const corner = (Math.abs(x / halfX) * Math.abs(y / halfY)) ** 2.4;
    return [
      x,
      y,
      rise * (0.75 * (1 - down) ** 1.7 + 0.25 * (1 - down)) +
        lift * (corner + 0.6 * (x / halfX) ** 2 * (1 - down)),
    ];
  };
  return [-1, 1].flatMap((side): Slope[] => [
    {
      normal: [side, 0, 0],
      isEnd: true,
      top,
      reach: (down) => halfY * down,
      point: (along, down) => surface(side * reachX(down), along, down),
    },
    {
      normal: [0, side, 0],
      isEnd: false,
      top: 0,
      reach: reachX,
      point: (along, down) => surface(along, side * halfY * down, down),
    },
  ]);
}

function course(slope: Slope, down: number, steps = 12): Vector[] {
  return sample(steps, (share) => slope.point((2 * share - 1) * slope.reach(down), down));
}

function edge(slope: Slope, side: number, bottom = 1): Vector[] {
  return sample(8, (share) => {
    const down = slope.top + (bottom - slope.top) * share;
    return slope.point(side * slope.reach(down), down);
  });
}

function outline(slope: Slope, bottom: number): Vector[] {
  return [
    ...edge(slope, -1, bottom),
    ...course(slope, bottom),
    ...edge(slope, 1, bottom).reverse(),
    ...course(slope, slope.top).reverse(),
  ];
}

function ribCount(slope: Slope): number {
  return Math.max(2, Math.round((2 * slope.reach(1)) / RIB_GAP));
}

function ribs(slope: Slope): Vector[][] {
  const downs = sample(12, (share) => slope.top + (1 - slope.top) * share);
  return sample(ribCount(slope), (share) => {
    const along = (2 * share - 1) * slope.reach(1);
    return downs
      .filter((down) => slope.reach(down) >= Math.abs(along))
      .map((down) => slope.point(along, down));
  });
}

function drawRafters(pen: Pen, slope: Slope, { eaves }: Roof): void {
  const eave = course(slope, 1);
  const under = eave.map(([x, y, z]): Vector => [x * 0.95, y * 0.95, z * 0.8 - 0.11]);
  pen.polygon([...eave, ...under.reverse()], pen.sunlit(eaves, slope.normal));
  const ends = course(slope, 1, ribCount(slope)).map(([x, y, z]): Vector => [
    x * 0.97,
    y * 0.97,
    z * 0.9 - 0.07,
  ]);
  pen.dots(ends, RAFTER_END, 1.4);
}

function drawSlope(pen: Pen, slope: Slope, { tiles, snowy }: Roof): void {
  const facing = raised(slope.normal, 0.5);
  const colour = pen.sunlit(shade(tiles, 0.03), facing);
  const [ridge, eave] = [slope.point(0, slope.top), slope.point(0, 1)];
  pen.polygon(outline(slope, 1), pen.gradient(ridge, eave, shade(colour, -0.09), shade(colour, -0.01)));
  pen.lines(ribs(slope), shade(colour, 0.08), 1.5);
  pen.line(course(slope, 1), shade(colour, -0.1), 1.6);
  pen.dots(course(slope, 1, ribCount(slope)), shade(colour, 0.2), 1.6);
  if (!snowy) return;
  const snow = pen.sunlit(shade(SNOW, 0.03), facing);
  pen.polygon(outline(slope, 0.82), pen.gradient(ridge, eave, shade(snow, -0.05), shade(snow, 0.02)));
  pen.dots(course(slope, 0.82, ribCount(slope) - 2), snow, 4);
}

function drawGable(pen: Pen, slope: Slope, { eaves, rise }: Roof): void {
  const foot = slope.point(0, GABLE_FOOT);
  const half = slope.reach(GABLE_FOOT);
  const peak: Vector = [foot[0], 0, rise + 0.03];
  const feet = [slope.point(-half, GABLE_FOOT), slope.point(half, GABLE_FOOT)];
  pen.polygon([peak, ...feet], pen.sunlit(PLASTER, slope.normal));
  pen.lines([...feet.map((end) => [raised(peak, -0.08), raised(end, -0.03)]), [foot, peak]], eaves, 2);
}

function drawRidges(
  pen: Pen,
  lines: readonly Vector[][],
  { tiles, snowy, width }: Roof,
  weight: number,
): void {
  const thickness = weight * Math.min(1, 0.45 + width * 0.4);
  const lifted = (by: number): Vector[][] =>
    lines.map((line) => line.map((point) => raised(point, by * thickness)));
  pen.lines(lifted(0.002), shade(tiles, -0.16), thickness);
  pen.lines(lifted(0.012), snowy ? SNOW : shade(tiles, 0.24), thickness * (snowy ? 0.7 : 0.4));
}

/** Each slope sags from its ridge and lifts at its corners. */
export function drawRoof(pen: Pen, roof: Roof): void {
  const slopes = slopesOf(roof);
  pen.group([0, 0, roof.rise / 2], () => {
    const hidden = slopes.filter(({ normal }) => !pen.sees(normal));
    const seen = slopes.filter(({ normal }) => pen.sees(normal));
    const hips = (some: readonly Slope[]): Vector[][] =>
      some.filter(({ isEnd }) => !isEnd).flatMap((slope) => [edge(slope, -1), edge(slope, 1)]);
    for (const slope of seen) drawRafters(pen, slope, roof);
    for (const slope of hidden) drawSlope(pen, slope, roof);
    drawRidges(pen, hips(hidden), roof, 3);
    for (const slope of seen) {
      if (slope.isEnd && roof.gabled) drawGable(pen, slope, roof);
      drawSlope(pen, slope, roof);
    }
    const nearVerges = hidden
      .filter(({ isEnd }) => !isEnd)
      .flatMap((slope) => [-1, 1].filter((side) => pen.sees([side, 0, 0])).map((side) => edge(slope, side)));
    drawRidges(pen, [...nearVerges, ...hips(seen)], roof, 3);
    const ridges = seen
      .filter(({ isEnd }) => !isEnd)
      .map((slope) => course(slope, 0).map((point, index) => raised(point, index % 12 === 0 ? 0.06 : 0.02)));
    drawRidges(pen, ridges, roof, 4.4);
  });
}
