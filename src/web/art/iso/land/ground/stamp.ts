import { toIso, type Point } from '../../../../../rules/world/grid.ts';
import { blankBrush, type Brush } from '../../sky/picture.ts';
import type { Sheet } from './sheet.ts';

/** A small flat detail of the ground, painted once around the origin and then copied. */
export interface Stamp {
  /** How far it reaches from the origin, in pixels. */
  readonly reach: Point;
  paint(brush: Brush): void;
}

const SCALES_KEPT = 4;

const baked = new Map<number, Map<Stamp, HTMLCanvasElement>>();

function bakedAt(scale: number): Map<Stamp, HTMLCanvasElement> {
  const known = baked.get(scale);
  if (known) return known;
  const [oldest] = baked.keys();
  if (oldest !== undefined && baked.size >= SCALES_KEPT) baked.delete(oldest);
  const fresh = new Map<Stamp, HTMLCanvasElement>();
  baked.set(scale, fresh);
  return fresh;
}

function imageOf(stamp: Stamp, scale: number): HTMLCanvasElement {
  const images = bakedAt(scale);
  const known = images.get(stamp);
  if (known) return known;
  const [halfWidth, halfHeight] = [Math.ceil(stamp.reach.x * scale), Math.ceil(stamp.reach.y * scale)];
  const brush = blankBrush(2 * halfWidth, 2 * halfHeight);
  brush.setTransform(scale, 0, 0, scale, halfWidth, halfHeight);
  stamp.paint(brush);
  images.set(stamp, brush.canvas);
  return brush.canvas;
}

/** `place` is in tiles. The copy lands on whole canvas pixels, which is both sharp and quick. */
export function press({ context, area, scale }: Sheet, stamp: Stamp, place: Point, lift: number): void {
  const { x, y: groundY } = toIso(place);
  const y = groundY - lift;
  const { reach } = stamp;
  if (
    x + reach.x < area.x0 - 4 ||
    x - reach.x > area.x1 + 4 ||
    y + reach.y < area.y0 - 4 ||
    y - reach.y > area.y1 + 4
  )
    return;
  const image = imageOf(stamp, scale);
  context.imageSmoothingEnabled = false;
  const left = Math.round(x * scale) - image.width / 2;
  const top = Math.round(y * scale) - image.height / 2;
  context.drawImage(image, left / scale, top / scale, image.width / scale, image.height / scale);
}
