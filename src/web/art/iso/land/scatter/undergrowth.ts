import { oklch, shade, type Colour } from '../../kit/colour.ts';
import { sample } from '../../kit/space.ts';
import { BARK, LEAVES, NEEDLES, SNOW, STRAW, type Seasonal } from './colours.ts';
import { kindOf, type Kind } from './kind.ts';
import { bent, type Sketch, type Spot } from './sketch.ts';

const BUSH_MASSES = [
  [0, 10, 9],
  [-8, 5, 7],
  [7, 4, 8],
] as const;

function bush(name: string, leaves: Omit<Seasonal, 'winter'>, flowers: Seasonal): Kind {
  return kindOf(name, { halfWidth: 16, height: 19 }, (sketch, season) => {
    sketch.shadow(14);
    for (const [x, y, radius] of BUSH_MASSES) {
      sketch.foliage([x, y], radius, radius * 0.8, season === 'winter' ? NEEDLES.winter : leaves[season]);
      sketch.flecks([x, y], radius * 0.7, radius * 0.55, 4, 2.3, flowers[season]);
      if (season === 'winter') sketch.puff([x, y + radius * 0.42], radius * 0.85, radius * 0.45, SNOW);
    }
  });
}

const BERRY = oklch(0.6, 0.21, 25);

export const AZALEA = bush(
  'azalea',
  { ...LEAVES, spring: oklch(0.73, 0.18, 345), autumn: oklch(0.62, 0.17, 32) },
  {
    spring: oklch(0.92, 0.06, 345),
    summer: oklch(0.85, 0.1, 330),
    autumn: oklch(0.8, 0.15, 65),
    winter: BERRY,
  },
);

export const FORSYTHIA = bush(
  'forsythia',
  { ...LEAVES, spring: oklch(0.88, 0.17, 98), autumn: oklch(0.7, 0.13, 112) },
  { spring: oklch(0.97, 0.09, 102), summer: oklch(0.8, 0.16, 130), autumn: BERRY, winter: NEEDLES.winter },
);

export const SHRUB = bush(
  'shrub',
  { spring: NEEDLES.spring, summer: shade(NEEDLES.summer, 0.05), autumn: oklch(0.62, 0.12, 130) },
  { spring: LEAVES.spring, summer: oklch(0.8, 0.11, 265), autumn: LEAVES.autumn, winter: BERRY },
);

function drawStems(sketch: Sketch, stem: Colour, head: Colour, headWidth: number): void {
  const stems = sample(10, (share, index) => {
    const x = (2 * share - 1) * 8;
    const foot = sketch.stray(2.5);
    return bent([x, foot], [x * 1.05, 10], [x * 1.5 + 1.5, foot + (index % 2 ? 20 : 13) + sketch.stray(3)]);
  });
  const tall = stems.filter((_, index) => index % 2 === 1);
  sketch.shadow(9, 0.5);
  sketch.strokes(tall, 1.1, shade(stem, -0.1));
  sketch.strokes(
    stems.filter((line) => !tall.includes(line)),
    1.5,
    stem,
  );
  sketch.strokes(
    tall.map((line) => line.slice(-3)),
    headWidth,
    head,
  );
}

const REED_STEMS: Seasonal = {
  spring: oklch(0.68, 0.16, 138),
  summer: oklch(0.6, 0.15, 145),
  autumn: oklch(0.75, 0.12, 88),
  winter: oklch(0.76, 0.06, 80),
};

export const REEDS = kindOf('reeds', { halfWidth: 16, height: 28 }, (sketch, season, variant) =>
  drawStems(sketch, REED_STEMS[season], variant % 2 ? oklch(0.94, 0.04, 90) : BARK, 2.5),
);

export const SCARECROW = kindOf('scarecrow', { halfWidth: 14, height: 33 }, (sketch, season, variant) => {
  const coat = variant % 2 ? oklch(0.6, 0.14, 255) : oklch(0.62, 0.19, 28);
  const arms: Spot[] = [
    [-12, 17],
    [12, 19],
  ];
  sketch.shadow(7);
  sketch.strokes(
    [
      [
        [0, 0],
        [0, 22],
      ],
    ],
    1.8,
    BARK,
  );
  sketch.strokes([arms], 2.2, STRAW);
  sketch.polygon(
    [
      [-9, 19],
      [9, 21],
      [9, 16],
      [4, 15.5],
      [5, 8],
      [-5, 8],
      [-4, 15],
      [-9, 14.5],
    ],
    coat,
  );
  sketch.polygon(
    [
      [0, 13],
      [3, 13],
      [3, 10],
      [0, 10],
    ],
    STRAW,
  );
  sketch.oval([0, 23], 3.8, 3.8, oklch(0.95, 0.03, 85));
  sketch.strokes([[[-1.4, 22.6]], [[1.4, 22.6]]], 1.1, shade(BARK, -0.2));
  sketch.polygon(
    [
      [-8.5, 24.5],
      [0, 32],
      [8.5, 25.5],
    ],
    season === 'winter' ? SNOW : sketch.sideways(8, STRAW, shade(STRAW, -0.14)),
  );
});

export const HAYSTACK = kindOf('haystack', { halfWidth: 13, height: 26 }, (sketch, season) => {
  const straw = sketch.sideways(11, shade(STRAW, 0.05), STRAW, shade(STRAW, -0.17));
  sketch.shadow(12);
  sketch.polygon(
    [...bent([-10, 0], [0, -8], [10, 0]), [10, 12], [-10, 12]],
    sketch.sideways(11, STRAW, shade(STRAW, -0.22)),
  );
  sketch.strokes([bent([-10, 4], [0, -3], [10, 4])], 1, BARK);
  sketch.polygon(
    [
      ...bent([-12, 10], [0, 2], [12, 10]),
      ...bent([12, 10], [7, 19], [0, 22]),
      ...bent([0, 22], [-7, 19], [-12, 10]),
    ],
    season === 'winter' ? SNOW : straw,
  );
  sketch.strokes(
    [
      [
        [-1.5, 25],
        [0, 21],
        [1.5, 25],
      ],
    ],
    1.4,
    shade(STRAW, -0.15),
  );
});
