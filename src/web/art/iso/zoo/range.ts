import type { Point, Rectangle } from '../../../../rules/world/grid.ts';
import type { Habitat } from '../../../../rules/zoo/kinds.ts';

export interface Pool extends Point {
  readonly radius: number;
}

/** Where an enclosure's animals may go, in tiles from its top corner. Its scenery keeps out of the way. */
export interface Range {
  readonly land: Rectangle;
  /** Beside the land, and never frozen. */
  readonly water?: Pool;
  /** Where an animal stands to eat, facing west. */
  readonly trough: Point;
}

const PADDOCK: Range = { land: { x0: 1.25, y0: 1.3, x1: 3.45, y1: 3.45 }, trough: { x: 1.25, y: 3.1 } };

export const POND: Pool = { x: 2.6, y: 1.45, radius: 1.05 };
export const ICE_HOLE: Pool = { x: 2.85, y: 1.4, radius: 0.8 };

export const RANGES: Record<Habitat, Range> = {
  meadow: PADDOCK,
  woodland: PADDOCK,
  savanna: PADDOCK,
  pond: { ...PADDOCK, land: { x0: 1, y0: 2.6, x1: 3.45, y1: 3.45 }, water: POND },
  ice: { ...PADDOCK, land: { x0: 1.25, y0: 2.3, x1: 3.45, y1: 3.45 }, water: ICE_HOLE },
};
