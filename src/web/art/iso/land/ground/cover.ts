import type { Terrain } from '../../../../../rules/world/ground.ts';
import { GROUND_STAMPS } from './stamps.ts';
import { pickAt, STREAM, swell, wetness } from '../noise.ts';
import { PADDY_SIZE } from './paddy-stamps.ts';
import { fill, outline, trace, type Sheet } from './sheet.ts';
import { press } from './stamp.ts';
import { fieldOf, softMask, within, type Field } from './survey.ts';

/** A colour laid over the turf, wherever its field is above one half. */
interface Coat {
  readonly field: Field;
  readonly colour: string;
  readonly lift?: number;
}

/** What grows on the turf. */
export interface Cover {
  /** By the terrain that calls for them, so that a slab without it skips them. */
  readonly coats: readonly (readonly [Terrain, readonly Coat[]])[];
  /** The plain's sunny and shaded patches. */
  readonly mottles: readonly Coat[];
  readonly rice: Field;
}

export function coverOf({ survey, palette }: Sheet): Cover {
  const patchOf = (terrain: Terrain): Field =>
    survey.terrains.has(terrain)
      ? softMask(survey, (tile) => tile.terrain === terrain && tile.use !== 'built')
      : new Float32Array();
  const sun = fieldOf(
    survey,
    (_tile, _index, x, y) => 0.7 * swell(x, y, 4.3, STREAM.shade) + 0.3 * swell(x, y, 1.7, STREAM.bloom),
  );
  const light = fieldOf(survey, (_, index) => (sun[index] ?? 0) - 0.08);
  const dark = fieldOf(survey, (_, index) => 0.9 - (sun[index] ?? 0));
  const [marsh, rock] = [patchOf('marsh'), patchOf('mountain')];
  const wet = fieldOf(survey, (tile, _, x, y) =>
    tile.terrain === 'marsh' && tile.use === 'wild' ? wetness(x, y) : 0.2,
  );
  const { grass, scree, waters } = palette;
  return {
    rice: softMask(survey, (tile) => tile.terrain === 'rice' && tile.use === 'wild', 0.25),
    mottles: [
      { field: light, colour: grass.light },
      { field: dark, colour: grass.dark },
    ],
    coats: [
      ['forest', [{ field: patchOf('forest'), colour: palette.forestFloor }]],
      [
        'mountain',
        [
          { field: rock, colour: scree.plain },
          { field: within(survey, light, rock), colour: scree.light },
        ],
      ],
      [
        'marsh',
        [
          { field: marsh, colour: palette.marsh },
          { field: fieldOf(survey, (_, index) => (wet[index] ?? 0) + 0.018), colour: palette.mud },
          { field: wet, colour: waters.pool, lift: -1 },
        ],
      ],
    ],
  };
}

/** The paddies are laid like bricks, and cut to the shape of their terrace. */
function paintPaddies(sheet: Sheet, rice: Field, lift: number): void {
  const { context, survey, palette } = sheet;
  const flooded = outline(sheet, rice, 0.56);
  if (flooded.length === 0) return;
  fill(sheet, outline(sheet, rice, 0.48), palette.dyke, lift);
  context.save();
  trace(sheet, flooded, lift);
  context.clip();
  const { x0, y0, columns } = survey;
  const rows = survey.tiles.length / columns;
  const isNearRice = (x: number, y: number): boolean =>
    [0, 1, columns, columns + 1].some((step) => (rice[(y - y0) * columns + x - x0 + step] ?? 0) > 0.1);
  for (let row = Math.ceil(y0 / PADDY_SIZE); row * PADDY_SIZE < y0 + rows; row++) {
    for (let column = Math.ceil(x0 / PADDY_SIZE); column * PADDY_SIZE < x0 + columns; column++) {
      const [x, y] = [column * PADDY_SIZE + (row & 1), row * PADDY_SIZE];
      const stamp = isNearRice(x, y) && pickAt(GROUND_STAMPS[sheet.season].paddies, x, y + lift, STREAM.plot);
      if (stamp) press(sheet, stamp, { x: x + PADDY_SIZE / 2, y: y + PADDY_SIZE / 2 }, lift);
    }
  }
  context.restore();
}

/** `terrains` are those that lie on the slab, or close to it. */
export function paintCover(
  sheet: Sheet,
  cover: Cover,
  slab: Field,
  terrains: ReadonlySet<Terrain>,
  lift: number,
): void {
  const coats = cover.coats.flatMap(([terrain, some]) => (terrains.has(terrain) ? some : []));
  for (const coat of lift === 0 ? [...cover.mottles, ...coats] : coats) {
    fill(
      sheet,
      outline(sheet, within(sheet.survey, coat.field, slab, 0.04)),
      coat.colour,
      lift + (coat.lift ?? 0),
    );
  }
  if (terrains.has('rice')) paintPaddies(sheet, within(sheet.survey, cover.rice, slab), lift);
}
