import { expect, it } from 'vitest';
import { toIso } from '../../rules/world/grid.ts';
import { clearView, shifted, type Sight } from './clear-view.ts';

const VIEW = { x: 16, y: 16, zoom: 0.625 };
const DESKTOP = { width: 1280, height: 664 };

/** At this many pixels from the middle of the screen. */
const sightAt = (x: number, y: number, weight = 1): Sight => ({ ...shifted(VIEW, { x, y }), weight });

it('keeps a view that hides nothing', () => {
  expect(clearView(VIEW, [sightAt(0, 0), sightAt(-400, -100)], DESKTOP)).toEqual(VIEW);
});

it('moves just enough to bring a site out from under the guide', () => {
  const { x, y, zoom } = clearView(VIEW, [sightAt(-300, 200)], DESKTOP);
  expect(toIso({ x: x - VIEW.x, y: y - VIEW.y }).x * zoom).toBeCloseTo(-80);
  expect(zoom).toBe(VIEW.zoom);
});

it('stands back when no move is enough', () => {
  expect(clearView(VIEW, [sightAt(-650, -100), sightAt(650, -100)], DESKTOP).zoom).toBe(0.5);
});

it('shows what matters most when a phone cannot show all', () => {
  const view = clearView(VIEW, [sightAt(-300, -100), sightAt(350, -100, 3)], { width: 390, height: 750 });
  expect(toIso(view).x).toBeGreaterThan(toIso(VIEW).x);
});
