import FlatQueue from 'flatqueue';
import { at } from '../../lists.ts';
import { FACINGS, REGION_SIZE, STEPS, type Point } from '../grid.ts';
import { CITY_STREET } from '../site.ts';
import type { Base } from './bases.ts';
import { inside, type Gate } from './borders.ts';
import { cellAt, grainAt, isOnBorder, square, type Cell, type Draft } from './draft.ts';
import { BENDS, ROAD_COSTS } from './tuning.ts';

const HEADINGS = FACINGS.map((facing) => STEPS[facing]);

/** The end of a road being traced. */
interface Trail {
  readonly cell: Cell;
  readonly heading: Point | null;
  readonly cost: number;
  readonly previous: Trail | null;
}

function pave(cell: Cell): void {
  cell.use = 'road';
  if (cell.terrain === 'sea') cell.terrain = 'sand';
}

function stepCost(draft: Draft, from: Trail, heading: Point, to: Cell): number {
  const bend = from.cell.terrain === 'river' ? BENDS.onBridge : BENDS.onLand;
  const turning = from.heading && from.heading !== heading ? bend : 0;
  if (to.use === 'road') return turning + (to.terrain === 'river' ? BENDS.onBridge : 0);
  // The grain makes a road wind where the land alone would let it run straight.
  return turning + ROAD_COSTS[to.terrain] + to.height + 0.6 * (1 + grainAt(draft, to));
}

/** The cheapest way from a cell to any road, by Dijkstra's search over cells and headings. */
function trace(draft: Draft, start: Cell): Trail | null {
  const costs = new Float64Array(REGION_SIZE ** 2 * HEADINGS.length).fill(Infinity);
  const queue = new FlatQueue<Trail>();
  queue.push({ cell: start, heading: null, cost: 0, previous: null }, 0);
  for (let trail = queue.pop(); trail; trail = queue.pop()) {
    if (trail.cell.use === 'road') return trail;
    for (const [index, heading] of HEADINGS.entries()) {
      const cell = cellAt(draft, trail.cell.x + heading.x, trail.cell.y + heading.y);
      if (!cell || cell.use === 'built' || isOnBorder(cell)) continue;
      const cost = trail.cost + stepCost(draft, trail, heading, cell);
      const state = (cell.y * REGION_SIZE + cell.x) * HEADINGS.length + index;
      if (cost >= at(costs, state)) continue;
      costs[state] = cost;
      queue.push({ cell, heading, cost, previous: trail }, cost);
    }
  }
  return null;
}

export function paveStreets(draft: Draft, city: Base): void {
  for (const cell of square(draft, city.corner, city.size)) {
    if (cell.x === city.corner.x + CITY_STREET || cell.y === city.corner.y + CITY_STREET) pave(cell);
  }
}

/** Joins gates and doors into one network, with the streets if there are any. False if one cannot be joined. */
export function paveRoads(draft: Draft, gates: readonly Gate[], doors: readonly Point[]): boolean {
  const cellOf = ({ x, y }: Point): Cell => at(draft.cells, y * REGION_SIZE + x);
  for (const start of [...gates.map((gate) => inside(gate, 1)), ...doors].map(cellOf)) {
    if (!draft.cells.some(({ use }) => use === 'road')) pave(start);
    const found = trace(draft, start);
    if (!found) return false;
    for (let trail: Trail | null = found; trail; trail = trail.previous) pave(trail.cell);
  }
  for (const gate of gates) pave(cellOf(gate));
  return true;
}
