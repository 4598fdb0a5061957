import type { Tile } from '../../../../../rules/world/ground.ts';
import { strew } from './details.ts';
import { roll, STREAM } from '../noise.ts';
import { fill, outline, trace, type Sheet } from './sheet.ts';
import { blur, fieldOf, within } from './survey.ts';

const isTrack = (tile: Tile): boolean => tile.use === 'road' && tile.terrain !== 'river';

/** Roads are paved where this share of the land around is built on. */
const PAVED_FROM = 0.14;

export function paintRoads(sheet: Sheet): void {
  const { context, survey, palette } = sheet;
  if (!survey.tiles.some(isTrack)) return;
  const track = fieldOf(survey, (tile, _, x, y) => {
    if (isTrack(tile)) return 1;
    return tile.use === 'road' ? 0.4 : 0.24 * roll(x, y, STREAM.edge);
  });
  fill(sheet, outline(sheet, track, 0.5), `${palette.road.dark}59`);
  fill(sheet, outline(sheet, track, 0.58), palette.road.dark);
  fill(sheet, outline(sheet, track, 0.63), palette.road.plain);
  fill(sheet, outline(sheet, track, 0.82), palette.road.light);

  const built = fieldOf(survey, (tile) => (tile.use === 'built' ? 1 : 0));
  const town = blur(survey, built, 4).map((share) => (0.63 * share) / PAVED_FROM);
  strew(
    sheet,
    0,
    (tile, index) => isTrack(tile) && (town[index] ?? 0) < 0.63,
    (_tile, _x, _y, stamps) => stamps.gravel,
  );

  const paved = outline(sheet, within(town, track), 0.63);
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
