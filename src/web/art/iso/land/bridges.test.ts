import { expect, it } from 'vitest';
import { bridgeOn, deckHeight } from './bridges.ts';
import type { TileLookup } from './relief.ts';

/** A river on columns 0 and 1, and a road on the tiles that `isRoad` names. */
function riverWith(isRoad: (x: number, y: number) => boolean): TileLookup {
  return (x, y) => ({
    terrain: x === 0 || x === 1 ? 'river' : 'meadow',
    height: 0,
    use: isRoad(x, y) ? 'road' : 'wild',
  });
}

const crossed = riverWith((_, y) => y === 0);

it('lays one deck behind those who cross, and one rail in front of them', () => {
  const [deck, ...moreOnFirst] = bridgeOn(0, 0, crossed, false);
  const [rail, ...moreOnLast] = bridgeOn(1, 0, crossed, false);
  expect([...moreOnFirst, ...moreOnLast]).toEqual([]);
  expect(deck?.drawing.id).toMatch(/x2\/deck$/);
  expect(rail?.drawing.id).toBe(deck?.drawing.id.replace('deck', 'rail'));
  expect(deck && deck.x + deck.y).toBeLessThan(0.5);
  expect(rail && 1 + rail.x + rail.y).toBeGreaterThan(2.5);
});

it('carries a walker up and down without a jump', () => {
  const heights = Array.from({ length: 81 }, (_, step) => deckHeight({ x: step / 20 - 1, y: 0.5 }, crossed));
  expect([heights[0], heights[80]]).toEqual([0, 0]);
  expect(heights[40]).toBeGreaterThan(0.3);
  expect(Math.min(...heights)).toBeCloseTo(0);
  heights
    .slice(1)
    .forEach((height, step) => expect(Math.abs(height - (heights[step] ?? 0))).toBeLessThan(0.04));
});

it('floats a pontoon where the road turns on the water', () => {
  const turning = riverWith((x, y) => (y === 0 && x <= 0) || (y === 1 && x >= 0));
  expect(bridgeOn(0, 0, turning, false).map(({ drawing }) => drawing.id)).toEqual(['land/pontoon']);
  expect(deckHeight({ x: 0.5, y: 0.5 }, turning)).toBe(0);
});
