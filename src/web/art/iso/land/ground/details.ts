import type { Tile } from '../../../../../rules/world/ground.ts';
import { GROUND_STAMPS, type GroundStamps } from './stamps.ts';
import { pickAt, roll, STREAM, swell, wetness } from '../noise.ts';
import { FINE_SCALE, type Sheet } from './sheet.ts';
import { press, type Stamp } from './stamp.ts';
import { eachShown, type Field } from './survey.ts';

type Choice = (tile: Tile, x: number, y: number, stamps: GroundStamps) => readonly Stamp[] | undefined;

/** Presses a stamp on each tile that `choose` has one for. */
export function strew(
  sheet: Sheet,
  lift: number,
  where: (tile: Tile, index: number) => boolean,
  choose: Choice,
): void {
  if (sheet.scale < FINE_SCALE) return;
  const stamps = GROUND_STAMPS[sheet.season];
  eachShown(sheet.survey, (tile, index, x, y) => {
    if (!where(tile, index)) return;

    const stamp = pickAt(choose(tile, x, y, stamps) ?? [], x, y, STREAM.plot);
    if (stamp) press(sheet, stamp, { x: x + 0.5, y: y + 0.5 }, lift);
  });
}

const onShore: Choice = ({ terrain }, x, y, stamps) => {
  const luck = roll(x, y, STREAM.detail);
  if (terrain === 'sea') return luck < 0.22 * swell(x, y, 4, STREAM.drift) ? stamps.waves : undefined;
  if (terrain === 'river') return luck < 0.55 ? stamps.ripples : undefined;
  return luck < 0.12 ? stamps.shells : luck < 0.6 ? stamps.grains : undefined;
};

export function strewShore(sheet: Sheet, lift: number): void {
  const { fog } = sheet.survey;
  const isBare = ({ terrain }: Tile, index: number): boolean =>
    !fog[index] && (terrain === 'sea' || terrain === 'river' || terrain === 'sand');
  strew(sheet, lift, isBare, onShore);
}

const onTurf: Choice = ({ terrain, use }, x, y, stamps) => {
  const luck = roll(x, y, STREAM.detail);
  if (terrain === 'meadow' || use === 'built') {
    const drift = pickAt(stamps.drifts, Math.floor(x / 5), Math.floor(y / 5), STREAM.bloom);
    if (drift && swell(x, y, 2.6, STREAM.drift) + 0.3 * luck > 0.8) return drift;
    return luck < 0.6 ? stamps.tufts : undefined;
  }
  if (terrain === 'marsh')
    return wetness(x, y) > 0.56 ? stamps.pads : wetness(x, y) < 0.42 ? stamps.tufts : undefined;
  if (terrain === 'forest') return luck < 0.5 ? stamps.litter : stamps.tufts;
  if (terrain === 'mountain') return luck < 0.45 ? stamps.stones : luck < 0.7 ? stamps.tufts : undefined;
  return undefined;
};

/** Details keep clear of the slab's edge, where they would hang in the air. */
export function strewTurf(sheet: Sheet, slab: Field, height: number, lift: number): void {
  const { fog } = sheet.survey;
  const isOpen = (tile: Tile, index: number): boolean =>
    tile.height === height && tile.use !== 'road' && !fog[index] && (slab[index] ?? 0) > 0.73;
  strew(sheet, lift, isOpen, onTurf);
}
