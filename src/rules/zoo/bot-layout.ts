import { minBy } from '../lists.ts';
import type { Random } from '../random.ts';
import { STEPS, type Point } from '../world/grid.ts';
import { LISTINGS } from './catalogue.ts';
import { gateOf, groundsSize, isPath, LAWN_PITCH, LAWN_SIZE } from './grounds.ts';
import { DECORATIONS, FACILITIES, HABITATS, sizeOf, type FixtureKind } from './kinds.ts';
import { freeSpots, placementRefusal, purchaseRefusal, tilesUnder, type Placed } from './layout.ts';
import { levelOf } from './levels.ts';

const TREES: readonly FixtureKind[] = ['bamboo', 'pineTree', 'cherryTree'];

/** The corners of the lawns that have room for an enclosure. */
function lawnsOf(level: number): Point[] {
  const count = Math.floor((groundsSize(level) - sizeOf('meadow')) / LAWN_PITCH) + 1;
  const lines = Array.from({ length: count }, (_, index) => index * LAWN_PITCH);
  return lines.flatMap((y) => lines.map((x) => ({ x, y })));
}

function facesPath(fixture: Placed): boolean {
  // Only its south and east sides show.
  return tilesUnder(fixture).some(({ x, y }) =>
    [STEPS.south, STEPS.east].some((step) => isPath({ x: x + step.x, y: y + step.y })),
  );
}

/** Enclosures fill the back lawns, shops face the paths near the gate, and trees stand behind it all. */
export function layOutBot(level: number, random: Random): Placed[] {
  const placed: Placed[] = [];
  const gate = gateOf(level);
  const fromGate = ({ x, y }: Point): number => Math.hypot(x - gate.x, y - gate.y);
  const onSale = <Kind extends FixtureKind>(kinds: readonly Kind[]): Kind[] =>
    random.shuffle(kinds.filter((kind) => LISTINGS[kind].level <= level));
  const place = (fixture: Placed): void => {
    if (!purchaseRefusal(level, placed, fixture.kind) && !placementRefusal(level, placed, fixture))
      placed.push(fixture);
  };
  const placeAtBest = (kind: FixtureKind, cost: (fixture: Placed) => number): void => {
    const best = minBy(
      freeSpots(level, placed, kind).map((spot) => ({ kind, ...spot })),
      cost,
    );
    if (best) place(best);
  };
  const byPath = (fixture: Placed): number => (facesPath(fixture) ? 0 : 100);

  const habitats = onSale(HABITATS);
  const last = groundsSize(level) - sizeOf('meadow');
  const lawns = lawnsOf(level).sort((first, second) => fromGate(second) - fromGate(first));
  const enclosures = Math.min(lawns.length - 1, levelOf(level).enclosures);
  for (const [index, { x, y }] of random.shuffle(lawns.slice(0, -1)).slice(0, enclosures).entries())
    place({
      kind: habitats[index] ?? random.pick(habitats),
      x: Math.min(last, x + 1),
      y: Math.min(last, y + 1),
    });

  for (const side of [-1, 1]) {
    place({ kind: 'flowerBed', x: gate.x + side, y: gate.y });
    for (let y = LAWN_SIZE; y < gate.y; y += LAWN_PITCH)
      place({ kind: 'lantern', x: gate.x + side, y: y - side });
  }
  for (const kind of onSale(FACILITIES).slice(0, level - 1))
    placeAtBest(kind, (fixture) => byPath(fixture) + fromGate(fixture) + random.below(4));
  const decorations = onSale(DECORATIONS);
  for (const kind of decorations.filter((other) => !TREES.includes(other)))
    placeAtBest(kind, (fixture) => byPath(fixture) + fromGate(fixture) / 3 + random.below(12));
  const trees = decorations.filter((kind) => TREES.includes(kind));
  for (let line = 0; line < groundsSize(level); line += random.between(2, 3)) {
    place({ kind: random.pick(trees), x: line, y: 0 });
    place({ kind: random.pick(trees), x: 0, y: line });
  }
  return placed;
}
