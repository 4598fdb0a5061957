import type { Season } from '../../../../../rules/world/seasons.ts';
import { oklch, shade } from '../../kit/colour.ts';
import { sample } from '../../kit/space.ts';
import { BARK, NEEDLES, RED_BARK, SNOW } from './colours.ts';
import { kindOf } from './kind.ts';
import { bent, type Sketch, type Spot } from './sketch.ts';

/** The flat pads of a red pine's needles, from the lowest up. */
const PADS = [
  [-14, 31, 11],
  [15, 38, 12],
  [-10, 46, 13],
  [9, 51, 11],
  [0, 58, 13],
] as const;

export function drawPine(sketch: Sketch, season: Season): void {
  sketch.bough([...bent([0, -1], [-8, 14], [0, 28]), ...bent([0, 28], [7, 41], [0, 56])], 6.5, RED_BARK);
  sketch.strokes(
    PADS.map(([x, y]) => bent([1, y - 10], [x * 0.7, y - 8], [x, y])),
    1.8,
    shade(RED_BARK, -0.08),
  );
  for (const [x, y, width] of PADS) {
    const centre: Spot = [x + sketch.stray(2), y + sketch.stray(1.5)];
    sketch.foliage(centre, width, width * 0.5, shade(NEEDLES[season], (y - 42) / 300));
    if (season === 'winter') sketch.puff([centre[0], centre[1] + 2.6], width * 0.85, width * 0.3, SNOW);
  }
}

export function drawFir(sketch: Sketch, season: Season): void {
  const colour = shade(NEEDLES[season], -0.03);
  sketch.bough(
    [
      [0, -1],
      [0, 16],
    ],
    5.5,
    BARK,
  );
  for (let tier = 0; tier < 5; tier++) {
    const [foot, half, rise] = [10 + tier * 10.5, 19 - tier * 3.1, 22 - tier];
    const skirt = (share: number): Spot[] => [
      [0, foot + rise],
      ...sample(8, (along, index): Spot => {
        const x = 2 * along - 1;
        return [x * half * share, foot + rise * (1 - share) - (1 - x * x) * 4 * share + (index % 2) * 2.6];
      }),
    ];
    const needles = shade(colour, tier * 0.018);
    sketch.polygon(
      skirt(1),
      sketch.sideways(
        half,
        shade(needles, 0.07),
        shade(needles, 0.03),
        shade(needles, -0.08),
        shade(needles, -0.11),
      ),
    );
    if (season === 'winter')
      sketch.polygon(skirt(0.76), sketch.sideways(half, SNOW, SNOW, oklch(0.84, 0.045, 255)));
  }
}

export const PINE = kindOf('pine', { halfWidth: 29, height: 67 }, (sketch, season) => {
  sketch.shadow(20);
  drawPine(sketch, season);
});

export const FIR = kindOf('fir', { halfWidth: 20, height: 71 }, (sketch, season) => {
  sketch.shadow(17);
  drawFir(sketch, season);
});

const BAMBOO_LEAF = oklch(0.66, 0.15, 146);

const CANE = oklch(0.8, 0.14, 118);

export const BAMBOO = kindOf('bamboo', { halfWidth: 28, height: 68 }, (sketch, season) => {
  sketch.shadow(18);
  for (const [index, x] of [-6, 5, -13, 12, -1, 8, -9].entries()) {
    const colour = shade(BAMBOO_LEAF, index * 0.03 - 0.14);
    const foot = 5 - index * 1.5;
    const cane = bent([x, foot], [x, 34], [x * 1.4 + sketch.stray(2), 56 - index * 2 + sketch.stray(6)]);
    sketch.strokes([cane], 2.2, shade(CANE, index * 0.035 - 0.2));
    sketch.strokes(
      cane.slice(1, 5).map(([cx, cy]): Spot[] => [
        [cx - 1, cy],
        [cx + 1, cy],
      ]),
      0.9,
      shade(colour, 0.16),
    );
    for (const [cx, cy] of cane.slice(4)) {
      for (const side of [-1, 1]) {
        const leaf = season === 'winter' && sketch.random.chance(300) ? SNOW : shade(colour, side * -0.05);
        sketch.oval([cx + side * 3.6, cy + sketch.stray(3)], 5, 1.8, leaf, side * 0.4 + sketch.stray(0.5));
      }
    }
  }
});
