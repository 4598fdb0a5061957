import type { Point } from '../../rules/world/grid.ts';
import { at } from '../../rules/lists.ts';
import type { Picture } from '../art/iso/sky/picture.ts';
import type { Actor } from './cast.ts';
import type { Lens, Painter, Stamp } from './lens.ts';
import { NO_TINT } from './light.ts';
import type { Sprites } from './sprites.ts';
import { type SceneLook, tintAt } from './look.ts';
import type { Box } from './box.ts';
import type { Prop } from './props.ts';

/** All that is needed to draw what moves over the backdrop, for one frame. */
export interface Shot {
  readonly painter: Painter;
  readonly lens: Lens;
  readonly look: SceneLook;
  /** The canvas's pixels to one CSS pixel. */
  readonly ratio: number;
  /** The scene's own time, which stands still under reduced motion. */
  readonly seconds: number;
  readonly still: boolean;
  readonly scenery: { inFrontOf(box: Box, depth: number, zoom: number): readonly Prop[] };
  readonly sprites: Sprites;
}

export interface Finish {
  readonly alpha?: number;
  readonly size?: number;
  /** It gives its own light, so the night does not darken it. */
  readonly glowing?: boolean;
  /** It is drawn no smaller than at this zoom. */
  readonly leastZoom?: number;
}

/** The picture of a loop at `turns`, which counts whole loops. */
export function pictureAt<T>(loop: readonly T[], turns: number): T {
  return at(loop, Math.floor((turns - Math.floor(turns)) * loop.length) % loop.length);
}

export function drawPicture(
  frame: Shot,
  picture: Picture,
  place: Point,
  { alpha, size = 1, glowing, leastZoom = 0 }: Finish = {},
): void {
  const { painter, lens, look, ratio, sprites } = frame;
  const scale = Math.max(look.scale, leastZoom * ratio);
  const stamp = sprites.posed(picture, scale, {
    tint: glowing ? NO_TINT : tintAt(look, place),
    urgent: true,
  });
  if (stamp) lens.stamp(painter, { ...stamp, scale: look.scale / size }, place, alpha);
}

/** Something that stands among the props, at the depth of x + y, and is hidden by those in front. */
export function actorOf({ look, scenery, sprites }: Shot, stamp: Stamp, place: Point, depth: number): Actor {
  const left = place.x - stamp.anchor.x / stamp.scale;
  const top = place.y - stamp.anchor.y / stamp.scale;
  const box = {
    left,
    top,
    right: left + stamp.image.width / stamp.scale,
    bottom: top + stamp.image.height / stamp.scale,
  };
  const screens = scenery.inFrontOf(box, depth, look.zoom).flatMap((prop) => {
    const body = sprites.bodyIfReady(prop.art, look.scale) ?? sprites.posed(prop.art, look.scale);
    return body ? { stamp: body, place: prop.place } : [];
  });
  return { stamp, place, depth, screens };
}
