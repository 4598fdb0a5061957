import { at } from '../../../../../rules/lists.ts';
import { STREAM, swell } from '../noise.ts';
import { BANK_HEIGHT, isWater } from '../relief.ts';
import { fill, outline, type Sheet } from './sheet.ts';
import { blur, fieldOf, softMask } from './survey.ts';

/** How much land must be near for the sea to take each of its lighter colours. */
const SHOALS = [0.012, 0.07, 0.18, 0.33];

function paintDepths(sheet: Sheet): void {
  const { survey, palette } = sheet;
  const land = fieldOf(survey, (tile) => (tile.terrain === 'sea' ? 0 : tile.terrain === 'river' ? 0.6 : 1));
  const near = blur(survey, land, 4);
  const shoal = fieldOf(
    survey,
    (_, index, x, y) => (near[index] ?? 0) * (0.75 + 0.5 * swell(x, y, 3, STREAM.edge)),
  );
  SHOALS.forEach((level, index) => {
    fill(sheet, outline(sheet, shoal, level), at(palette.waters.depths, index + 1), -BANK_HEIGHT);
  });
}

function paintChannels(sheet: Sheet): void {
  const { survey, palette } = sheet;
  const water = softMask(survey, isWater, 0.22);
  // A river's current fades as it widens into the sea.
  const sea = fieldOf(survey, (tile) => (tile.terrain === 'sea' ? 1 : 0));
  const mouth = blur(survey, sea, 2);
  const current = fieldOf(survey, (_, index) => (water[index] ?? 0) - 0.6 * (mouth[index] ?? 0));
  fill(sheet, outline(sheet, current, 0.56), palette.waters.depths[3], -BANK_HEIGHT);
  fill(sheet, outline(sheet, current, 0.66), palette.waters.channel, -BANK_HEIGHT);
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
  fill(sheet, outline(sheet, shore, 0.44), palette.waters.wetSand, -BANK_HEIGHT);
  fill(sheet, outline(sheet, shore, 0.55), palette.waters.sand, -BANK_HEIGHT);
}

/** All that lies below the turf: the sea, the rivers and the sand. */
export function paintWaters(sheet: Sheet): void {
  const { context, area, survey, palette } = sheet;
  const hasSea = survey.tiles.some((tile) => tile.terrain === 'sea');
  context.fillStyle = palette.waters.depths[hasSea ? 0 : 4];
  context.fillRect(area.x0, area.y0, area.x1 - area.x0, area.y1 - area.y0);
  if (hasSea) paintDepths(sheet);
  if (survey.tiles.some((tile) => tile.terrain === 'river')) paintChannels(sheet);
  paintBeaches(sheet);
}
