import FlatQueue from 'flatqueue';
import { at, minBy } from '../../lists.ts';
import { FACINGS, REGION_SIZE, STEPS, type Point } from '../grid.ts';
import { CITY_STREET } from '../site.ts';
import type { Base } from './bases.ts';
import { inside, type Gate } from './borders.ts';
import { cellAt, isOnBorder, square, type Cell, type Draft } from './draft.ts';
import { BENDS, ROAD_COSTS } from './tuning.ts';

const HEADINGS = FACINGS.map((facing) => STEPS[facing]);
const USUAL_STEP_COST = 1.5;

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

function stepCost(from: Trail, heading: Point, to: Cell): number {
  const bend = from.cell.terrain === 'river' ? BENDS.onBridge : BENDS.onLand;
  const turning = from.heading && from.heading !== heading ? bend : 0;
  if (to.use === 'road') return turning + (to.terrain === 'river' ? BENDS.onBridge : 0);
  // The grain makes a road wind where the land alone would let it run straight.
  return turning + ROAD_COSTS[to.terrain] + to.height + 0.6 * (1 + to.grain);
}

function stepsBetween(from: Point, to: Point): number {
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}

/** A cheap way from a cell to any road: an A* search over cells and headings, drawn towards the nearest road. */
function trace(draft: Draft, start: Cell): Trail | null {
  const roads = draft.cells.filter(({ use }) => use === 'road');
  const nearest = minBy(roads, (road) => stepsBetween(road, start));
  const first = { cell: start, heading: null, cost: 0, previous: null };
  if (!nearest) return first;
  const costs = new Map<number, number>();
  const queue = new FlatQueue<Trail>();
  queue.push(first, 0);
  for (let trail = queue.pop(); trail; trail = queue.pop()) {
    if (trail.cell.use === 'road') return trail;
    for (const heading of HEADINGS) {
      const cell = cellAt(draft, trail.cell.x + heading.x, trail.cell.y + heading.y);
      if (!cell || cell.use === 'built' || isOnBorder(cell) || cell === trail.previous?.cell) continue;
      const cost = trail.cost + stepCost(trail, heading, cell);
      const state = (cell.y * REGION_SIZE + cell.x) * 2 + Math.abs(heading.x);
      if (cost >= (costs.get(state) ?? Infinity)) continue;
      costs.set(state, cost);
      const ahead = cell.use === 'road' ? 0 : stepsBetween(cell, nearest) * USUAL_STEP_COST;
      queue.push({ cell, heading, cost, previous: trail }, cost + ahead);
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
    const found = trace(draft, start);
    if (!found) return false;
    for (let trail: Trail | null = found; trail; trail = trail.previous) pave(trail.cell);
  }
  for (const gate of gates) pave(cellOf(gate));
  return true;
}
