import type { Point } from '../../../../../rules/world/grid.ts';
import type { Loop } from './contour.ts';
import type { Faces } from './palette.ts';
import { roll, STREAM } from '../noise.ts';
import { fill, type Sheet } from './sheet.ts';

/** A stretch of an outline that faces the viewer, from right to left. */
type Run = readonly Point[];

const LIP = 2.5;
const SHADOW = 5;

/** The stretches that face the viewer, by the colour that `colourOf` gives their edges. */
function frontRuns(loops: readonly Loop[], colourOf: (from: Point, to: Point) => string): Map<string, Run[]> {
  const runs = new Map<string, Run[]>();
  for (const loop of loops) {
    let run: Point[] = [];
    let runColour: string | undefined;
    loop.forEach((to, index) => {
      const from = loop.at(index - 1) ?? to;
      const colour = to.x < from.x ? colourOf(from, to) : undefined;
      if (colour && colour !== runColour) {
        run = [from];
        if (!runs.get(colour)?.push(run)) runs.set(colour, [run]);
      }
      if (colour) run.push(to);
      runColour = colour;
    });
  }
  return runs;
}

function paintBand(sheet: Sheet, runs: readonly Run[], colour: string, top: number, height: number): void {
  const bands = runs.map((run) => [...run, ...run.map(({ x, y }) => ({ x, y: y + height })).reverse()]);
  fill(sheet, bands, colour, top);
}

/** Which of the faces' colours an edge takes. Chance breaks a long bank into facets. */
function turnOf(from: Point, to: Point): 0 | 1 | 2 {
  const slope =
    (to.y - from.y) / (from.x - to.x) + (roll(Math.round(to.x), Math.round(to.y), STREAM.edge) - 0.5) * 0.7;
  return slope < -0.25 ? 0 : slope < 0.3 ? 1 : 2;
}

interface Bank {
  /** The lift of the bank's upper edge, and its height, in pixels. */
  readonly top: number;
  readonly height: number;
  readonly facesAt: (point: Point) => Faces;
}

/** The upright side of a slab of land, with its shadow below and its turf hanging over. */
export function paintBank(sheet: Sheet, loops: readonly Loop[], { top, height, facesAt }: Bank): void {
  const { shadow, lip, earth } = sheet.palette;
  const front = frontRuns(loops, () => shadow).get(shadow) ?? [];
  paintBand(sheet, front, shadow, top - height + 1, SHADOW);
  // An undercoat, so that no grass shows through the joints of the facets.
  paintBand(sheet, front, earth[2], top, height);
  for (const [colour, runs] of frontRuns(loops, (from, to) => facesAt(to)[turnOf(from, to)])) {
    paintBand(sheet, runs, colour, top, height);
  }
  paintBand(sheet, front, lip, top + 1, 1 + Math.min(LIP, height / 3));
}
