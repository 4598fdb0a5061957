import { fromIso, type Rectangle } from '../../../../../rules/world/grid.ts';
import type { Tile } from '../../../../../rules/world/ground.ts';
import { STEP_LIFT, type TileLookup } from '../relief.ts';

/** One number for each surveyed tile, row by row. The ground's shapes are the contours of such fields. */
export type Field = Float32Array;

/** The tiles that bear on an area of the picture. Whatever is derived from it depends on nearby tiles alone. */
export interface Survey {
  readonly x0: number;
  readonly y0: number;
  readonly columns: number;
  readonly rows: number;
  readonly tiles: readonly Tile[];
  /** 1 under the fog. */
  readonly fog: Field;
  readonly highest: number;
}

/** In tiles: the widest blur, and the rounding of the outlines drawn from it. */
const MARGIN = 7;
const HIGHEST_STEP = 9;
const UNKNOWN: Tile = { terrain: 'sea', height: 0, use: 'wild' };

/** Known terrain runs on a little under the fog, or the fog's edge would grow a coast. */
function runOn(tiles: readonly (Tile | undefined)[], stride: number): (Tile | undefined)[] {
  return tiles.map((tile, index) => {
    if (tile) return tile;
    const near =
      tiles[index - stride] ??
      tiles[index + stride] ??
      tiles[index - 2 * stride] ??
      tiles[index + 2 * stride];
    return near && { ...near, height: 0 };
  });
}

export function surveyOf(area: Rectangle, tileAt: TileLookup): Survey {
  const bottom = area.y1 + HIGHEST_STEP * STEP_LIFT;
  const x0 = Math.floor(fromIso({ x: area.x0, y: area.y0 }).x) - MARGIN;
  const y0 = Math.floor(fromIso({ x: area.x1, y: area.y0 }).y) - MARGIN;
  const columns = Math.ceil(fromIso({ x: area.x1, y: bottom }).x) + MARGIN - x0;
  const rows = Math.ceil(fromIso({ x: area.x0, y: bottom }).y) + MARGIN - y0;

  const known: (Tile | undefined)[] = [];
  const fog = new Float32Array(columns * rows);
  let highest = 0;
  for (let y = y0; y < y0 + rows; y++) {
    for (let x = x0; x < x0 + columns; x++) {
      const tile = tileAt(x, y);
      if (tile) highest = Math.max(highest, tile.height);
      else fog[known.length] = 1;
      known.push(tile);
    }
  }
  const tiles = (fog.includes(1) ? runOn(runOn(known, 1), columns) : known).map((tile) => tile ?? UNKNOWN);
  return { x0, y0, columns, rows, tiles, fog, highest };
}

export function fieldOf(
  survey: Survey,
  measure: (tile: Tile, index: number, x: number, y: number) => number,
): Field {
  const { x0, y0, columns, rows, tiles } = survey;
  const field = new Float32Array(tiles.length);
  for (let index = 0, y = y0; y < y0 + rows; y++) {
    for (let x = x0; x < x0 + columns; x++, index++)
      field[index] = measure(tiles[index] ?? UNKNOWN, index, x, y);
  }
  return field;
}

function blurAlong(field: Field, stride: number, side: number): Field {
  const blurred = new Float32Array(field.length);
  for (let index = stride; index < field.length - stride; index++) {
    const beside = (field[index - stride] ?? 0) + (field[index + stride] ?? 0);
    blurred[index] = (field[index] ?? 0) * (1 - 2 * side) + beside * side;
  }
  return blurred;
}

/** Each pass reaches one tile further. */
export function blur(survey: Survey, field: Field, passes = 1): Field {
  const side = passes > 1 ? 1 / 3 : 1 / 4;
  let blurred = field;
  for (let pass = 0; pass < passes; pass++)
    blurred = blurAlong(blurAlong(blurred, 1, side), survey.columns, side);
  return blurred;
}

/**
 * Over one half on the tiles that pass the test and under it on the others, with the grid's staircases smoothed away.
 * A greater `hold` keeps the outline further from the tiles' centres.
 */
export function softMask(survey: Survey, test: (tile: Tile) => boolean, hold = 0.1): Field {
  const mask = new Float32Array(survey.tiles.length);
  survey.tiles.forEach((tile, index) => {
    if (test(tile)) mask[index] = 1;
  });
  if (!mask.includes(1)) return mask;
  const soft = blur(survey, mask);
  for (let index = 0; index < soft.length; index++) {
    const value = soft[index] ?? 0;
    soft[index] = mask[index] ? Math.max(value, 0.5 + hold) : Math.min(value, 0.5 - hold);
  }
  return soft;
}

/** Where both fields are high. `inset` keeps the result clear of the second one's outline. */
export function within(field: Field, bounds: Field, inset = 0): Field {
  const both = new Float32Array(field.length);
  for (let index = 0; index < both.length; index++) {
    both[index] = Math.min(field[index] ?? 0, (bounds[index] ?? 0) - inset);
  }
  return both;
}
