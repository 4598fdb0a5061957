import type { Tile } from '../../../../../rules/world/ground.ts';
import { strew } from './details.ts';
import { roll, STREAM } from '../noise.ts';
import { fill, FINE_SCALE, outline, trace, type Sheet } from './sheet.ts';
import { blur, fieldOf, maskOf, within } from './survey.ts';

const isTrack = (tile: Tile): boolean => tile.use === 'road' && tile.terrain !== 'river';

/** The level of the track's field at the edge of what is walked on. */
const ROADWAY = 0.63;

/** Roads are paved where this share of the land around is built on. */
const PAVED_FROM = 0.34;

export function paintRoads(sheet: Sheet): void {
  const { context, survey, palette } = sheet;

  const track = fieldOf(survey, (tile, _, x, y) => {
    if (isTrack(tile)) return 1;
    return tile.use === 'road' ? 0.4 : 0.24 * roll(x, y, STREAM.edge);
  });
  const roadway = outline(sheet, track, ROADWAY);
  if (roadway.length === 0) return;
  if (sheet.scale < FINE_SCALE) return fill(sheet, roadway, palette.road.plain);
  fill(sheet, outline(sheet, track, 0.54), `${palette.road.dark}b3`);
  fill(sheet, roadway, palette.road.plain);
  fill(sheet, outline(sheet, track, 0.82), palette.road.light);

  const built = blur(
    survey,
    maskOf(survey, (tile) => tile.use === 'built'),
    4,
  );
  const town = fieldOf(survey, (_, index) => (ROADWAY * (built[index] ?? 0)) / PAVED_FROM);
  strew(
    sheet,
    0,
    (tile, index) => isTrack(tile) && (town[index] ?? 0) < ROADWAY,
    (_tile, _x, _y, stamps) => stamps.gravel,
  );

  const paved = outline(sheet, within(survey, town, track), ROADWAY);
  if (paved.length === 0) return;
  fill(sheet, paved, palette.paving.plain);
  context.save();
  trace(sheet, paved, 0);
  context.clip();
  strew(
    sheet,
    0,
    (tile, index) => isTrack(tile) && (town[index] ?? 0) > 0.3,
    (_tile, _x, _y, stamps) => stamps.flagstones,
  );
  context.restore();
}
