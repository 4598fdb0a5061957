import type { Season } from '../../../../rules/world/seasons.ts';
import { shade } from '../kit/colour.ts';
import type { Pen } from '../kit/pen.ts';
import { sample, type Vector } from '../kit/space.ts';
import { archway, eachFace, level } from './faces.ts';
import { GOLD, GRANITE, LAMPLIGHT, STONE, underSky } from './materials.ts';
import { drawFinial } from './towers.ts';

/** The storeys of a stone pagoda, and its finial. */
export function drawPagodaStoreys(pen: Pen, storeys: number, season: Season): void {
  const top = underSky(STONE, season);
  let floor = pen;
  for (let storey = 0; storey < storeys; storey++) {
    const [side, height] = [0.48 - storey * 0.06, storey === 0 ? 0.38 : 0.2];
    const half = side / 2 + 0.2;
    floor.box([0, 0, 0], [side, side, height], shade(STONE, 0.04));
    if (storey === 0)
      eachFace(floor, side, side, (face) =>
        face.lit(LAMPLIGHT).polygon(archway(0.16, 0.2), shade(STONE, -0.35)),
      );
    floor.box([0, 0, height - 0.04], [half * 1.6, half * 1.6, 0.04], shade(STONE, -0.2));
    floor.box([0, 0, height], [half * 2, half * 2, 0.035], STONE, top);
    for (const quarters of [2, 1, 3, 0]) {
      const eave = sample(6, (share): Vector => [
        (2 * share - 1) * half * 1.04,
        half * 1.04,
        height + 0.03 + 0.06 * Math.abs(2 * share - 1) ** 3,
      ]);
      floor
        .turned(quarters)
        .facet(
          [...eave, ...level(side * 0.8, height + 0.13, side * 0.4).reverse()],
          underSky(shade(GRANITE, -0.08), season),
        );
    }
    floor.dots(
      [
        [half, half, height - 0.02],
        [-half, half, height - 0.02],
        [half, -half, height - 0.02],
      ],
      GOLD,
      2,
    );
    floor = floor.moved(0, 0, height + 0.12);
  }
  drawFinial(floor);
}
