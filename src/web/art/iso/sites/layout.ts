import type { Model } from '../buildings/model.ts';

/** A model, where its middle stands from the site's top corner, and the side of its base. */
export type Placement = readonly [model: Model, x: number, y: number, size: number];

export interface Layout {
  /** Drawn around the middle of the site. */
  readonly floor: Model;
  readonly parts: readonly Placement[];
}

/** A site through which nobody walks is one piece. */
export function inOnePiece(size: number, floor: Model, whole: Model): Layout {
  return { floor, parts: [[whole, size / 2, size / 2, size]] };
}
