import { expect, it } from 'vitest';
import { GEAR_FIGURES } from '../../rules/gear/bonus.ts';
import { LANDS } from '../monsters/index.ts';
import type { GearEntry } from './entry.ts';
import { GEAR } from './index.ts';

it.each<[string, (piece: GearEntry) => string]>([
  ['key', ({ key }) => key],
  ['Korean name', ({ korean }) => korean],
  ['French name', ({ names }) => names.fr],
  ['English name', ({ names }) => names.en],
  ['drawing', ({ shape, palette }) => `${shape} ${palette}`],
])('no two pieces share a %s', (_, read) => {
  expect(GEAR.map(read).filter((value, index, all) => all.indexOf(value) !== index)).toEqual([]);
});

it('every piece is named in Hangul, and belongs to a land', () => {
  for (const { korean, land } of GEAR) {
    expect(korean).toMatch(/^[가-힣]+( [가-힣]+)?$/);
    expect(LANDS.map(({ key }) => key)).toContain(land);
  }
});

it.each(LANDS)('$key has one piece for its boss, and ordinary monsters that can drop the others', (land) => {
  const pieces = GEAR.filter((piece) => piece.land === land.key);
  expect(pieces.filter(({ source }) => source === 'boss')).toHaveLength(1);
  const highest = Math.max(...land.monsters.filter(({ boss }) => !boss).map(({ maxLevel }) => maxLevel));
  expect(pieces.filter(({ source, level }) => source === 'drop' && level > highest)).toEqual([]);
});

it('every piece is better in some way than each earlier one of its slot', () => {
  const beats = (piece: GearEntry, other: GearEntry): boolean =>
    GEAR_FIGURES.some((figure) => (piece.bonus[figure] ?? 0) > (other.bonus[figure] ?? 0));
  const useless = GEAR.flatMap((piece) =>
    GEAR.filter((other) => other !== piece && other.slot === piece.slot && other.level <= piece.level)
      .filter((other) => !beats(piece, other))
      .map((other) => `${piece.key} after ${other.key}`),
  );
  expect(useless).toEqual([]);
});
