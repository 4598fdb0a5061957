/** Where a part stands in its drawing. */
export interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  /** Clockwise, in degrees. */
  turn?: number;
  /** Mirrors left and right. */
  flip?: boolean;
}

/** The SVG `transform` for a placement. */
export function place({ x = 0, y = 0, scale = 1, turn = 0, flip }: Placement): string {
  return `translate(${x} ${y}) rotate(${turn}) scale(${flip ? -scale : scale} ${scale})`;
}
