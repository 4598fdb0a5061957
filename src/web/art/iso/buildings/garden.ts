import { createRandom } from '../../../../rules/random.ts';
import type { Season } from '../../../../rules/world/seasons.ts';
import { oklch, shade, type Colour } from '../kit/colour.ts';
import type { Pen } from '../kit/pen.ts';
import { between, raised, ring, type Vector } from '../kit/space.ts';
import { GOLD, LEAF, ORANGE, PINK, RED, SNOW, STONE, TIMBER, underSky, WATER, WHITE } from './materials.ts';
import { cycle, model, spread } from './model.ts';

const NEEDLES = oklch(0.55, 0.12, 158);
const PINE_BARK = oklch(0.56, 0.12, 40);
const BAMBOO = oklch(0.72, 0.16, 135);
const ICE = oklch(0.88, 0.055, 225);

/** The leaves of a yard's tree, and the blossom or fruit among them. */
const CROWNS: Record<'cherry' | 'persimmon', Record<Season, readonly [Colour, Colour]>> = {
  cherry: {
    spring: [oklch(0.87, 0.085, 352), WHITE],
    summer: [oklch(0.69, 0.17, 140), RED],
    autumn: [oklch(0.66, 0.19, 33), GOLD],
    winter: [SNOW, WHITE],
  },
  persimmon: {
    spring: [oklch(0.76, 0.17, 133), WHITE],
    summer: [LEAF, GOLD],
    autumn: [oklch(0.83, 0.16, 92), ORANGE],
    winter: [SNOW, ORANGE],
  },
};

const BOUGHS: readonly Vector[] = [
  [0, -0.05, 1],
  [-0.24, 0, 0.76],
  [0.25, 0, 0.8],
  [0.02, 0.14, 0.74],
];

export function drawTree(pen: Pen, kind: keyof typeof CROWNS, season: Season): void {
  const front = pen.squareOn();
  const [leaves, fruit] = CROWNS[kind][season];
  pen.shadow([0.14, 0, 0], 0.38);
  front.limb([0, 0, 0], [0.02, 0, 0.45], 0.045, TIMBER);
  for (const bough of BOUGHS) front.limb([0.02, 0, 0.42], bough, 0.022, TIMBER);
  BOUGHS.forEach((bough, index) => {
    if (season === 'winter') {
      front.lines(
        ring(raised(bough, 0.1), 0.15, 3, index).map((tip) => [between([0, 0, 0.42], bough, 0.7), tip]),
        TIMBER,
        1,
      );
      front.ball(raised(bough, 0.02), [0.1, 0.08, 0.035], leaves);
    } else {
      for (const tuft of ring(raised(bough, -0.03), 0.14, 5, index))
        front.ball(tuft, 0.12, shade(leaves, -0.04));
      front.ball(raised(bough, 0.04), 0.19, leaves);
    }
    front.dots(ring(bough, 0.15, 3, index * 2), fruit, 2.6);
  });
}

/** The crooked red pine of Korean paintings. */
export function drawPine(pen: Pen, season: Season): void {
  const front = pen.squareOn();
  const trunk: Vector[] = [
    [0, 0, 0],
    [0.08, 0, 0.35],
    [-0.05, 0, 0.7],
    [0.05, 0, 1.1],
  ];
  const pads: Vector[] = [
    [0.3, 0, 0.66],
    [-0.27, 0, 0.85],
    [0.06, 0, 1.14],
  ];
  pen.shadow([0.14, 0, 0], 0.36);
  trunk
    .slice(1)
    .forEach((to, index) => front.limb(cycle(trunk, index), to, 0.048 - index * 0.009, PINE_BARK));
  pads.forEach((pad, index) => {
    front.limb(cycle(trunk, index + 1), pad, 0.018, PINE_BARK);
    for (const tuft of ring(pad, 0.14, 5, index)) front.ball(tuft, [0.13, 0.12, 0.06], shade(NEEDLES, -0.03));
    front.ball(raised(pad, 0.06), [0.2, 0.16, 0.07], underSky(shade(NEEDLES, 0.07), season));
  });
}

export function drawBamboo(pen: Pen, season: Season): void {
  const front = pen.squareOn();
  pen.shadow([0.08, 0, 0], 0.28);
  spread(5, 0.4).forEach((x, index) => {
    const foot: Vector = [x, cycle([-0.06, 0.06], index), 0];
    const tip: Vector = [x * 1.6, 0, cycle([0.8, 1.1, 0.95, 1.2, 0.75], index)];
    const joints = [0.25, 0.5, 0.7, 0.85, 1].map((share) => between(foot, tip, share));
    front.limb(foot, tip, 0.018, BAMBOO);
    front.dots(joints, shade(BAMBOO, -0.18), 1.8);
    joints.slice(2).forEach(([across, y, z], leaf) => {
      const reach = cycle([0.2, -0.2], leaf + index);
      const colour = leaf === 2 ? underSky(BAMBOO, season) : LEAF;
      front.polygon(
        [
          [across, y, z],
          [across + reach / 2, y, z + 0.07],
          [across + reach, y, z - 0.02],
          [across + reach / 2, y, z - 0.02],
        ],
        colour,
      );
    });
  });
}

export function drawShrub(pen: Pen, season: Season, flowers = PINK): void {
  pen.shadow([0.04, 0, 0], 0.2);
  for (const tuft of ring([0, 0, 0.08], 0.09, 3, 3.9)) pen.ball(tuft, 0.11, LEAF);
  pen.ball([0, 0, 0.16], [0.12, 0.12, 0.09], underSky(shade(LEAF, 0.06), season));
  if (season !== 'winter') pen.dots([...ring([0, 0, 0.12], 0.13, 5), [0, 0, 0.2]], flowers, 2.8);
}

/** A faceted boulder, whose top may be moss or snow. */
export function drawRock(
  pen: Pen,
  foot: Vector,
  radius: number,
  height: number,
  colour: Colour,
  top = colour,
): void {
  const random = createRandom(Math.round(radius * 977 + height * 131 + foot[0] * 53));
  const start = random.below(60) / 10;
  const rough = (share: number, size: number): Vector[] =>
    ring(raised(foot, height * share), radius * size, 7, start).map((point) =>
      raised(
        between(raised(foot, height * share), point, random.between(88, 110) / 100),
        (share * height * random.between(-9, 9)) / 100,
      ),
    );
  const [base, waist, crown] = [rough(0, 1), rough(0.6, 0.88), rough(1, 0.48)];
  const band = (lower: Vector[], upper: Vector[], paint: Colour): void =>
    pen.sorted(() =>
      lower.forEach((point, index) =>
        pen.facet([point, cycle(lower, index + 1), cycle(upper, index + 1), cycle(upper, index)], paint),
      ),
    );
  pen.wrap([...base, ...waist, ...crown], shade(colour, -0.08));
  band(base, waist, colour);
  band(waist, crown, shade(colour, 0.03));
  pen.polygon(crown, shade(top, 0.04));
}

export function drawPond(pen: Pen, radius: number, season: Season, water = WATER): void {
  const frozen = season === 'winter';
  const surface = frozen ? ICE : water;
  pen.disc([0, 0, 0], radius * 1.1, shade(STONE, -0.1));
  pen.disc([0, 0, 0], radius, shade(surface, -0.1));
  pen.disc([0.04, 0.04, 0], radius * 0.92, surface);
  pen.lines(
    [0.1, -0.3].map((y) => [
      [-radius * 0.3, y * radius, 0],
      [0, (y - 0.3) * radius, 0],
    ]),
    shade(surface, 0.13),
    1,
  );
  ring([0, 0, 0.02], radius * 1.06, Math.round(radius * 26)).forEach((stone, index) => {
    const size = cycle([0.07, 0.05, 0.085, 0.06], index);
    pen.ball(stone, [size, size, 0.04], index % 3 === 0 ? underSky(STONE, season) : STONE);
  });
  if (frozen) return;
  ring([0.05, 0.05, 0], radius * 0.55, 4, 0.4).forEach((pad, index) => {
    pen.disc(pad, cycle([0.1, 0.07], index), shade(LEAF, 0.06));
    if (index % 2 === 0) pen.ball(raised(pad, 0.04), 0.045, PINK);
  });
}

export function drawReeds(pen: Pen, season: Season): void {
  const front = pen.squareOn();
  const tips = spread(5, 0.34).map((x, index): Vector => [x, 0, cycle([0.32, 0.46, 0.38], index)]);
  front.lines(
    tips.map((tip) => [[tip[0] / 3, 0, 0], tip]),
    season === 'winter' ? shade(GOLD, -0.12) : LEAF,
    1.1,
  );
  front.lines(
    tips.map((tip) => [tip, raised(tip, 0.06)]),
    TIMBER,
    2.2,
  );
}

export const CHERRY = model('cherry', (pen, season) => drawTree(pen, 'cherry', season));
export const PERSIMMON = model('persimmon', (pen, season) => drawTree(pen, 'persimmon', season));
export const PINE = model('yard-pine', drawPine);
export const BAMBOO_CLUMP = model('yard-bamboo', drawBamboo);
export const AZALEA = model('yard-azalea', drawShrub);
