import type { Season } from '../../../../rules/world/seasons.ts';
import { shade, type Colour } from '../kit/colour.ts';
import type { Gradient } from '../kit/marks.ts';
import type { Pen } from '../kit/pen.ts';
import { raised, sample, squared, TURN, type Vector } from '../kit/space.ts';
import { LEAF, ORANGE, PAPER, SNOW, STRAW } from './materials.ts';
import { cycle } from './model.ts';

const STRANDS = 56;

/** A choga's cushion of rice straw, roped down, with gourds growing on it. Its eaves are at the pen's origin. */
export function drawThatch(pen: Pen, [length, width, rise]: Vector, season: Season): void {
  const point = (around: number, up: number): Vector => {
    const reach = Math.cos((up * TURN) / 4) ** 0.9;
    return [
      (squared(Math.cos(around * TURN), 0.55) * length * (0.25 + 0.75 * reach)) / 2,
      (squared(Math.sin(around * TURN), 0.55) * width * reach) / 2,
      rise * Math.sin((up * TURN) / 4) ** 1.2,
    ];
  };
  const cap = (from: number): Vector[] =>
    sample(5, (share) => sample(32, (around) => point(around, from + (0.99 - from) * share))).flat();
  const seen = (around: number, up: number): boolean =>
    pen.sees([Math.cos(around * TURN), Math.sin(around * TURN), up * 2.6]);
  const arounds = sample(STRANDS, (around) => around);
  const { x, y } = pen.pixel([0, 0, rise]);
  const sunlit = (colour: Colour): Gradient => ({
    from: { x: x - 16, y: y - 8 },
    to: { x: x + 26, y: y + 30 },
    colours: [shade(colour, 0.06), colour, shade(colour, -0.13)],
  });

  pen.wrap([...cap(0), ...cap(0).map((eave) => raised(eave, -0.08))], shade(STRAW, -0.22));
  pen.lines(
    arounds
      .filter((around) => seen(around, 0))
      .map((around) => [point(around, 0), raised(point(around, 0), -0.09)]),
    shade(STRAW, -0.13),
    1.4,
  );
  pen.wrap(cap(0), sunlit(STRAW));
  [0.04, 0.24, 0.44, 0.62].forEach((up, row) => {
    const strands = arounds.filter(
      (around, index) => seen(around, up) && (index + row) % (row > 1 ? 3 : 2) === 0,
    );
    pen.lines(
      strands.map((around) => [point(around, up), point(around, up + 0.13)]),
      shade(STRAW, cycle([-0.11, -0.07], row)),
      0.7,
    );
  });
  for (const up of [0.2, 0.42]) {
    const ropes = arounds
      .filter((around) => seen(around, up))
      .map((around) => [point(around, up), point(around + 1 / STRANDS, up)]);
    pen.lines(ropes, shade(STRAW, -0.17), 0.8);
  }
  if (season === 'winter') {
    pen.wrap(cap(0.2), sunlit(shade(SNOW, 0.01)));
    return pen.dots(
      arounds.filter((around) => seen(around, 0.1)).map((around) => point(around, 0.2)),
      shade(SNOW, -0.03),
      3.4,
    );
  }
  pen.limb([-length * 0.2, 0, rise], [length * 0.2, 0, rise], 0.045, shade(STRAW, -0.05));
  pen.dots(
    [
      point(0.2, 0.5),
      point(0.23, 0.42),
      point(0.25, 0.56),
      point(0.28, 0.47),
      point(0.17, 0.36),
      point(0.16, 0.2),
    ],
    LEAF,
    3.8,
  );
  if (season === 'spring') return;
  for (const around of [0.215, 0.275])
    pen.ball(point(around, 0.53), 0.065, season === 'autumn' ? ORANGE : PAPER);
}
