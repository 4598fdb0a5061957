import { fromIso, toIso, type Rectangle } from '../../../../rules/world/grid.ts';
import type { Season } from '../../../../rules/world/seasons.ts';
import { minimapColour } from './minimap-colour.ts';
import type { TileLookup } from './relief.ts';

/** Paints every pixel of `area`, which is in world pixels at zoom 1, as is the context's transform. */
export function paintGround(
  context: CanvasRenderingContext2D,
  area: Rectangle,
  tileAt: TileLookup,
  season: Season,
): void {
  const { x0, y0, x1, y1 } = area;
  for (let y = Math.floor(fromIso({ x: x1, y: y0 }).y); y <= fromIso({ x: x0, y: y1 }).y; y++) {
    for (let x = Math.floor(fromIso({ x: x0, y: y0 }).x); x <= fromIso({ x: x1, y: y1 }).x; x++) {
      const tile = tileAt(x, y);
      const top = toIso({ x, y });
      context.fillStyle = !tile
        ? '#dfe9f5'
        : tile.use === 'road'
          ? '#ecd3a0'
          : minimapColour(tile.terrain, season);
      context.fill(new Path2D(`M${top.x} ${top.y - 1}l33 17l-33 17l-33 -17z`));
    }
  }
}
