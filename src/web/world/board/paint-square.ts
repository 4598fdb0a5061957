import { fromIso, keyOf, TILE_HEIGHT, TILE_WIDTH, toIso } from '../../../rules/world/grid.ts';
import { blankBrush, type Brush } from '../../art/iso/sky/picture.ts';
import { aroundPoints, type Box, cellsIn, cornersOf, grown, overlaps } from '../../iso/box.ts';
import { NO_TINT } from '../../iso/light.ts';
import { lampsAt, type SceneLook, tintAt } from '../../iso/look.ts';
import type { Baking } from '../../iso/sheet.ts';
import type { Sprites } from '../../iso/sprites.ts';
import { SquareBrush } from '../../iso/square-brush.ts';
import { type Atlas, regionsOver } from './atlas.ts';
import { paintFog } from './fog.ts';
import type { GroundPainter } from './ground-painter.ts';
import type { Scenery } from './scenery.ts';
import { LAND_MARGIN } from './tuning.ts';

/** A storm's shade fades out over this many tiles. */
const STORM_EDGE = 8;

/** Makes the context count in tiles. */
function layFlat(context: Brush): void {
  context.transform(TILE_WIDTH / 2, TILE_HEIGHT / 2, -TILE_WIDTH / 2, TILE_HEIGHT / 2, 0, 0);
}

/** One pixel for each few tiles, stretched over the square, which blurs the storm's edge. */
function shadeStormEdge(brush: SquareBrush, look: SceneLook): void {
  const tiles = grown(aroundPoints(cornersOf(brush.area).map(fromIso)), STORM_EDGE);
  const cells = cellsIn(tiles, STORM_EDGE);
  const { left, top, right, bottom } = aroundPoints(cells);
  const shade = blankBrush(right - left + 1, bottom - top + 1);
  for (const { x, y } of cells) {
    shade.fillStyle = tintAt(look, toIso({ x: (x + 0.5) * STORM_EDGE, y: (y + 0.5) * STORM_EDGE }));
    shade.fillRect(x - left, y - top, 1, 1);
  }
  brush.inScene((context) => {
    layFlat(context);
    context.scale(STORM_EDGE, STORM_EDGE);
    context.globalCompositeOperation = 'multiply';
    context.drawImage(shade.canvas, left, top);
  });
}

function darken(brush: SquareBrush, look: SceneLook): void {
  const skies = regionsOver(grown(brush.area, STORM_EDGE * TILE_HEIGHT)).map((region) =>
    look.storms.has(keyOf(region)),
  );
  if (!skies.includes(false)) brush.tint(look.light.stormTint);
  else if (skies.includes(true)) shadeStormEdge(brush, look);
  else if (look.light.tint !== NO_TINT) brush.tint(look.light.tint);
}

export interface Studio {
  readonly atlas: Atlas;
  readonly scenery: Scenery;
  readonly sprites: Sprites;
  readonly groundPainter: GroundPainter;
}

export function paintSquare(box: Box, look: SceneLook, studio: Studio): Baking<HTMLCanvasElement> {
  const { atlas, sprites, groundPainter } = studio;
  const { scale, season } = look;
  const brush = new SquareBrush(box, scale, sprites);
  const grounds = new Map(
    atlas.heldOver(grown(brush.area, LAND_MARGIN)).map((region) => [keyOf(region), region.ground]),
  );
  const ground = grounds.size > 0 ? groundPainter.order({ box, scale, season, grounds }, brush.context) : [];
  return finishSquare(brush, ground, look, studio);
}

function* finishSquare(
  brush: SquareBrush,
  ground: Iterable<'waiting' | void>,
  look: SceneLook,
  { atlas, scenery, sprites }: Studio,
): Baking<HTMLCanvasElement> {
  const { area } = brush;
  yield* scenery.prepare(area);
  yield* ground;
  paintFog(brush, atlas, sprites);
  brush.dry();
  yield;

  const floors = scenery.estatesNear(area, Infinity).map(({ floor }) => floor);
  const props = [
    ...floors.filter(({ extent }) => overlaps(extent, area)),
    ...scenery.propsOver(area, look.zoom),
  ];
  yield* brush.lay(props);
  darken(brush, look);
  yield* brush.shine(props, ({ place }) => lampsAt(look, place));
  brush.dry();
  return brush.context.canvas;
}
