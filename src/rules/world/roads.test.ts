import { describe, expect, it } from 'vitest';
import { keyOf, REGION_SIZE } from './grid.ts';
import type { Ground } from './ground.ts';
import { roadDistances, roadPath, type GroundOf } from './roads.ts';

function groundWith(...rows: string[]): Ground {
  const tiles = REGION_SIZE ** 2;
  const use = rows
    .map((row) => row.padEnd(REGION_SIZE))
    .join('')
    .padEnd(tiles);
  return { terrain: ','.repeat(tiles), height: '0'.repeat(tiles), use };
}

const GROUNDS = new Map([
  ['0,0', groundWith('#### #', '#  #', '####')],
  ['-1,0', groundWith('##'.padStart(REGION_SIZE))],
]);
const groundOf: GroundOf = (region) => GROUNDS.get(keyOf(region));
const START = { x: -2, y: 0 };

describe('roads', () => {
  it('give the shorter way round a loop, across a border', () => {
    expect(roadPath(groundOf, START, { x: 1, y: 2 })?.map(keyOf)).toEqual([
      '-2,0',
      '-1,0',
      '0,0',
      '0,1',
      '0,2',
      '1,2',
    ]);
    expect(roadDistances(groundOf, START).get('3,1')).toBe(6);
  });

  it('give no way over a gap, from off the road or past the limit', () => {
    expect(roadPath(groundOf, START, { x: 5, y: 0 })).toBeNull();
    expect(roadPath(groundOf, { x: 1, y: 1 }, START)).toBeNull();
    expect(roadPath(groundOf, START, { x: 1, y: 2 }, 4)).toBeNull();
    expect(roadPath(groundOf, START, { x: 1, y: 2 }, 5)).toHaveLength(6);
  });
});
