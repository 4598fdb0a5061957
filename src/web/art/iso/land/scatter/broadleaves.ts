import type { Season } from '../../../../../rules/world/seasons.ts';
import { oklch, shade, type Colour } from '../../kit/colour.ts';
import { sample } from '../../kit/space.ts';
import { BARK, LEAVES, SNOW, type Seasonal } from './colours.ts';
import { kindOf, type Kind } from './kind.ts';
import { bent, type Sketch, type Spot } from './sketch.ts';

/** The masses of a crown, from back to front. */
type Crown = readonly (readonly [right: number, up: number, radius: number])[];

const ROUND: Crown = [
  [1, 46, 14],
  [-12, 37, 12],
  [13, 36, 12],
  [-7, 27, 11],
  [8, 26, 11],
  [-1, 36, 11],
];
const SPREADING: Crown = [
  [-5, 44, 12],
  [9, 42, 12],
  [-16, 33, 11],
  [17, 31, 10],
  [-7, 27, 10],
  [6, 29, 12],
];
const FLAME: Crown = [
  [0, 58, 8],
  [-4, 48, 10],
  [6, 44, 10],
  [-8, 33, 11],
  [9, 30, 10],
  [-1, 25, 11],
  [0, 39, 9],
];

interface Species {
  readonly crown: Crown;
  readonly leaves: Omit<Seasonal, 'winter'>;
  /** Blossom or fruit. */
  readonly bears?: Partial<Record<Season, Colour>>;
}

function drawBareCrown(sketch: Sketch, crown: Crown, fruit: Colour | undefined): void {
  for (const [x, y, radius] of crown) {
    const limb = bent([0, 13], [x * 0.8, y * 0.55], [x, y]);
    sketch.bough(limb, 3.2, BARK);
    const twigs = [-0.7, 0.05, 0.7].map((lean): Spot[] => [
      [x, y - 3],
      [x + lean * radius, y + radius * (0.8 - Math.abs(lean) / 2)],
    ]);
    sketch.strokes(twigs, 1.1, BARK);
  }
  for (const [x, y, radius] of crown) {
    sketch.puff([x, y + radius * 0.25], radius * 0.72, radius * 0.36, oklch(0.86, 0.04, 255));
    sketch.puff([x - 0.4, y + radius * 0.36], radius * 0.66, radius * 0.3, SNOW);
    if (fruit) sketch.flecks([x, y - 3], radius * 0.6, 2, 1, 3.2, fruit);
  }
}

function broadleaf(name: string, halfWidth: number, height: number, { crown, leaves, bears }: Species): Kind {
  return kindOf(name, { halfWidth, height }, (sketch, season, variant) => {
    const fruit = bears?.[season];
    sketch.shadow(halfWidth * 0.8, season === 'winter' ? 0.4 : 0.85);
    sketch.bough(bent([0, -1], [-2, 12], [1, 28]), 6.5, BARK);
    if (season === 'winter') return drawBareCrown(sketch, crown, fruit);
    const { lightness, chroma, hue } = leaves[season];
    const colour = oklch(lightness, chroma, hue + (((variant * 2) % 5) - 2) * 4);
    for (const [x, y, radius] of crown) {
      const centre: Spot = [x + sketch.stray(1.5), y + sketch.stray(1.5)];
      sketch.foliage(centre, radius, radius * 0.88, shade(colour, (y - 36) / 330));
      sketch.flecks(
        centre,
        radius * 0.7,
        radius * 0.6,
        fruit ? 3 : 4,
        fruit ? 3 : 1.6,
        fruit ?? shade(colour, 0.11),
      );
    }
  });
}

const PERSIMMON_FRUIT = oklch(0.72, 0.19, 50);

export const ZELKOVA = broadleaf('zelkova', 27, 60, { crown: ROUND, leaves: LEAVES });

export const CHERRY = broadleaf('cherry', 29, 57, {
  crown: SPREADING,
  leaves: { spring: oklch(0.86, 0.095, 352), summer: oklch(0.69, 0.17, 140), autumn: oklch(0.72, 0.16, 42) },
  bears: { spring: oklch(0.98, 0.015, 350) },
});

export const MAPLE = broadleaf('maple', 29, 57, {
  crown: SPREADING,
  leaves: { spring: oklch(0.8, 0.18, 128), summer: oklch(0.62, 0.15, 150), autumn: oklch(0.63, 0.2, 29) },
});

export const GINKGO = broadleaf('ginkgo', 21, 67, {
  crown: FLAME,
  leaves: { spring: oklch(0.82, 0.17, 122), summer: oklch(0.72, 0.18, 134), autumn: oklch(0.87, 0.17, 92) },
});

export const PERSIMMON = broadleaf('persimmon', 27, 60, {
  crown: ROUND,
  leaves: { spring: oklch(0.69, 0.17, 146), summer: oklch(0.59, 0.15, 148), autumn: oklch(0.64, 0.13, 122) },
  bears: { summer: oklch(0.82, 0.16, 120), autumn: PERSIMMON_FRUIT, winter: PERSIMMON_FRUIT },
});

const WILLOW_LEAVES: Seasonal = {
  spring: oklch(0.84, 0.17, 124),
  summer: oklch(0.75, 0.16, 136),
  autumn: oklch(0.83, 0.14, 102),
  winter: oklch(0.9, 0.035, 245),
};

export const WILLOW = kindOf('willow', { halfWidth: 28, height: 56 }, (sketch, season) => {
  const colour = WILLOW_LEAVES[season];
  const strands = (count: number, reach: number, top: number, hem: number): Spot[][] =>
    sample(count, (share) => {
      const x = (2 * share - 1) * reach;
      return bent([x * 0.25, top], [x * 1.05, top + 5 - Math.abs(x) * 0.2], [x, hem + sketch.stray(4)]);
    });
  const width = season === 'winter' ? 1.3 : 3;
  sketch.shadow(22);
  sketch.strokes(strands(13, 25, 47, 14), width, shade(colour, -0.17));
  sketch.bough(bent([1, -1], [-6, 16], [1, 42]), 7.5, BARK);
  sketch.foliage([0, 45], 16, 9, shade(colour, -0.04));
  sketch.strokes(strands(9, 22, 49, 20), width * 0.85, shade(colour, -0.06));
  sketch.strokes(strands(7, 15, 51, 29), width * 0.7, shade(colour, 0.04));
});
