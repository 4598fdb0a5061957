import { createRandom } from '../../../../../rules/random.ts';
import type { Season } from '../../../../../rules/world/seasons.ts';
import type { Drawing } from '../../kit/drawing.ts';
import { bySeason } from '../by-season.ts';
import { Sketch } from './sketch.ts';

/** The room that a thing takes on the screen in any season, in pixels from its foot. */
export interface Stature {
  readonly halfWidth: number;
  readonly height: number;
}

/** Something that grows or lies on the land, in a few variants. */
export interface Kind extends Stature {
  readonly drawings: Record<Season, readonly Drawing[]>;
}

const VARIANT_SIZES = [1, 0.84, 0.93, 0.76];

/** `draw` draws the largest variant. The others are smaller, and every second one is mirrored. */
export function kindOf(
  name: string,
  stature: Stature,
  draw: (sketch: Sketch, season: Season, variant: number) => void,
): Kind {
  const variantsIn = (season: Season): Drawing[] =>
    VARIANT_SIZES.map((size, variant) => ({
      id: `land/${name}/${variant}/${season}`,
      draw: (pen) =>
        draw(
          new Sketch(pen, createRandom(name.length, variant)).placed([0, 0], size, variant % 2 === 1),
          season,
          variant,
        ),
    }));
  return { ...stature, drawings: bySeason(variantsIn) };
}
