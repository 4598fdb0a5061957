import { at } from '../../../../../rules/lists.ts';
import { STREAM, swell } from '../noise.ts';
import { BANK_HEIGHT, isWater } from '../relief.ts';
import { fill, FINE_SCALE, outline, type Sheet } from './sheet.ts';
import { blur, fieldOf, maskOf, softMask, type Field } from './survey.ts';

/** How much land must be near for the sea to take each of its lighter colours. */
const SHOALS = [0.01, 0.06, 0.17, 0.31];

/** High near land. A river is judged by its own banks, or it would be shallow all over. */
function shoalsOf({ survey }: Sheet): Field {
  const land = blur(
    survey,
    maskOf(survey, (tile) => !isWater(tile)),
  );
  const coast = blur(survey, land, 3);
  const river = blur(
    survey,
    maskOf(survey, (tile) => tile.terrain === 'river'),
    2,
  );
  return fieldOf(survey, (_, index, x, y) => {
    const ofSea = (coast[index] ?? 0) * (0.7 + 0.7 * swell(x, y, 3, STREAM.edge));
    const ofRiver = 0.09 + 0.68 * (land[index] ?? 0) + Math.max(0, 0.3 - (river[index] ?? 0));
    const sandbank = 0.05 * (swell(x, y, 6, STREAM.shade) + 0.4 * swell(x, y, 2.5, STREAM.pool) - 0.7);
    return Math.max(sandbank, (river[index] ?? 0) > 0 ? Math.min(ofSea, ofRiver) : ofSea);
  });
}

function paintBeaches(sheet: Sheet): void {
  const { survey, palette } = sheet;
  const dry = softMask(survey, (tile) => !isWater(tile));
  const shore = fieldOf(survey, (tile, index) => (dry[index] ?? 0) * (tile.terrain === 'river' ? 0.55 : 1));
  const surf = fieldOf(survey, (tile, index, x, y) => {
    const value = shore[index] ?? 0;
    return tile.terrain === 'sea' ? value * (1.05 + 0.55 * swell(x, y, 1.6, STREAM.drift)) : value;
  });
  fill(sheet, outline(sheet, surf, 0.41), palette.waters.foam, -BANK_HEIGHT);
  if (sheet.scale >= FINE_SCALE)
    fill(sheet, outline(sheet, shore, 0.44), palette.waters.wetSand, -BANK_HEIGHT);
  fill(sheet, outline(sheet, shore, 0.55), palette.waters.sand, -BANK_HEIGHT);
}

/** All that lies below the turf: the sea, the rivers and the sand. */
export function paintWaters(sheet: Sheet): void {
  const { context, area, survey, palette } = sheet;
  const hasWater = survey.terrains.has('sea') || survey.terrains.has('river');
  context.fillStyle = hasWater ? palette.waters.depths[0] : palette.waters.sand;
  context.fillRect(area.x0, area.y0, area.x1 - area.x0, area.y1 - area.y0);
  if (!hasWater) return;
  const shoals = shoalsOf(sheet);
  SHOALS.forEach((level, index) =>
    fill(sheet, outline(sheet, shoals, level), at(palette.waters.depths, index + 1), -BANK_HEIGHT),
  );
  paintBeaches(sheet);
}
