import { createRandom } from '../../../rules/random.ts';
import { fromIso, keyOf, type Point, toIso } from '../../../rules/world/grid.ts';
import { FOG_BANKS } from '../../art/iso/sky/clouds.ts';
import { cellsIn, clamp, distance, grown } from '../../iso/box.ts';
import { motesIn, share } from '../../iso/lattice.ts';
import { drawPicture } from '../../iso/shot.ts';
import { middleOf, tilesOf, touches } from './atlas.ts';
import type { Frame } from './frame.ts';
import { FOG } from './tuning.ts';

const BILLOWS = { seed: 21, spacing: 190, reach: 4, sway: 34 };
const PARTING = { seed: 22, push: 520, longestWaitSeconds: 5 };

/** Banks that swell and sway where the fog meets the land. */
export function drawBillows(frame: Frame): void {
  const { atlas, lens, seconds } = frame;
  for (const { place, random } of motesIn(grown(lens.sight, 150), BILLOWS, 0)) {
    const tile = fromIso(place);
    const isLand = (dx: number, dy: number): boolean =>
      atlas.tileAt(Math.floor(tile.x + dx), Math.floor(tile.y + dy)) !== undefined;
    const within = (tiles: number): boolean =>
      isLand(tiles, 0) || isLand(-tiles, 0) || isLand(0, tiles) || isLand(0, -tiles);
    if (within(1.5) || !within(BILLOWS.reach)) continue;
    const phase = seconds * 0.3 + 9 * share(random);
    const swayed = { x: place.x + BILLOWS.sway * Math.sin(phase), y: place.y + 7 * Math.sin(phase * 1.7) };
    drawPicture(frame, random.pick(FOG_BANKS), swayed, { alpha: 0.7 + 0.25 * Math.cos(phase * 0.8) });
  }
}

interface Curtain {
  readonly region: Point;
  waitedSeconds: number;
  /** From 0, closed, to 1, gone. */
  opened: number;
}

/** The fog over newly opened regions, which rolls away once the land under it can be seen. */
export class Curtains {
  private readonly curtains = new Map<string, Curtain>();

  hang(regions: readonly Point[]): void {
    for (const region of regions) this.curtains.set(keyOf(region), { region, waitedSeconds: 0, opened: 0 });
  }

  /** `unveiled` says that the view rests on a finished picture. */
  advance({ atlas, lens, still }: Frame, seconds: number, unveiled: boolean): void {
    for (const [key, curtain] of this.curtains) {
      if (atlas.regionAt(curtain.region) && touches(curtain.region, lens.sight)) {
        curtain.waitedSeconds += seconds;
        const isDue = unveiled || curtain.opened > 0 || curtain.waitedSeconds > PARTING.longestWaitSeconds;
        if (isDue) curtain.opened += seconds / FOG.partingSeconds;
      }
      if (still || curtain.opened >= 1) this.curtains.delete(key);
    }
  }

  draw(frame: Frame): void {
    for (const { region, opened } of this.curtains.values()) {
      if (!frame.atlas.regionAt(region) || !touches(region, grown(frame.lens.sight, PARTING.push))) continue;
      const middle = middleOf(region);
      const cells = cellsIn(tilesOf(region), FOG.partingSpacing).sort(
        (one, other) => one.x + one.y - other.x - other.y,
      );
      for (const { x, y } of cells) {
        const random = createRandom(PARTING.seed, x, y);
        const place = toIso({
          x: (x + 0.3 + 0.4 * share(random)) * FOG.partingSpacing,
          y: (y + 0.5) * FOG.partingSpacing,
        });
        // The middle clears first.
        const gone = clamp(opened * 1.6 - distance(place, middle) / 1800, 0, 1);
        const pushed = {
          x: place.x + Math.sign(place.x - middle.x) * PARTING.push * gone ** 2,
          y: place.y - 60 * gone,
        };
        drawPicture(frame, random.pick(FOG_BANKS), pushed, { alpha: 1 - gone ** 2 });
      }
    }
  }
}
