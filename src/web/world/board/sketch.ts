import { fromIso, keyOf, type Point } from '../../../rules/world/grid.ts';
import { minimapColour } from '../../art/iso/land/minimap-colour.ts';
import { blankBrush } from '../../art/iso/sky/picture.ts';
import { BoundedCache } from '../../iso/bounded-cache.ts';
import { type Box, boxAt, cellsIn } from '../../iso/box.ts';
import type { Lens, Painter } from '../../iso/lens.ts';
import { type SceneLook, tintAt } from '../../iso/look.ts';
import type { Atlas } from './atlas.ts';

const MIST = '#e3ebf7';
const ROAD = '#ecd3a0';
/** A block of the scene is sketched with one pixel for half a tile each way. */
const BLOCK = { side: 512, columns: 16, rows: 32, kept: 200 };

/** The land's bare colours, which cost almost nothing and stand in for squares that are not baked yet. */
export class Sketch {
  private readonly atlas: Atlas;
  private readonly blocks = new BoundedCache<string, HTMLCanvasElement>(BLOCK.kept);

  constructor(atlas: Atlas) {
    this.atlas = atlas;
  }

  draw(painter: Painter, lens: Lens, gaps: readonly Box[], look: SceneLook): void {
    const blocks = new Map(
      gaps.flatMap((gap) => cellsIn(gap, BLOCK.side)).map((block) => [keyOf(block), block]),
    );
    for (const [key, { x, y }] of blocks) {
      const corner = { x: x * BLOCK.side, y: y * BLOCK.side };
      const image = this.blocks.get(`${key}|${look.key}`, () => this.paint(corner, look));
      painter.stretch(image, lens.projectBox(boxAt(corner, { width: BLOCK.side, height: BLOCK.side })));
    }
  }

  clear(): void {
    this.blocks.clear();
  }

  private paint(corner: Point, look: SceneLook): HTMLCanvasElement {
    const { side, columns, rows } = BLOCK;
    const brush = blankBrush(columns, rows);
    for (const { x, y } of cellsIn({ left: 0, top: 0, right: columns, bottom: rows }, 1)) {
      const spot = fromIso({
        x: corner.x + ((x + 0.5) * side) / columns,
        y: corner.y + ((y + 0.4) * side) / rows,
      });
      const tile = this.atlas.tileAt(Math.floor(spot.x), Math.floor(spot.y));
      if (tile) brush.fillStyle = tile.use === 'road' ? ROAD : minimapColour(tile.terrain, look.season);
      else brush.fillStyle = MIST;
      brush.fillRect(x, y, 1, 1);
    }
    brush.globalCompositeOperation = 'multiply';
    brush.fillStyle = tintAt(look, corner);
    brush.fillRect(0, 0, columns, rows);
    return brush.canvas;
  }
}
