import type { Point, Rectangle } from '../../rules/world/grid.ts';

/** The least rectangle that holds these points, of which there is at least one. */
export function boundsOf(points: readonly Point[]): Rectangle {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { x0: Math.min(...xs), y0: Math.min(...ys), x1: Math.max(...xs), y1: Math.max(...ys) };
}
