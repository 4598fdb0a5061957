import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keyOf } from '../world/grid.ts';
import { attractivenessOf, hasHalo } from './appeal.ts';
import { botZoo } from './bots.ts';
import { ANIMALS_PER_ENCLOSURE, SPECIES_TRAITS } from './catalogue.ts';
import { pullOn } from './flow.ts';
import { gateOf, groundsSize, pathTiles, tilesOf } from './grounds.ts';
import { FACILITIES, type FixtureKind } from './kinds.ts';
import {
  freeSpots,
  placementRefusal,
  purchaseRefusal,
  STARTING_LAYOUT,
  tilesUnder,
  type Placed,
} from './layout.ts';
import { levelOf, MAX_LEVEL } from './levels.ts';
import { isDozing } from './liveliness.ts';
import { fixtureKinds, levels, venueAt } from './testing/arbitraries.ts';
import { FLOW } from './tuning.ts';

const LEVELS = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);

/** What building the layout in order would be refused for. */
function refusalsOf(level: number, layout: readonly Placed[]): string[] {
  return layout.flatMap((fixture, index) => {
    const before = layout.slice(0, index);
    return purchaseRefusal(level, before, fixture.kind) ?? placementRefusal(level, before, fixture) ?? [];
  });
}

describe('a layout', () => {
  it('takes a fixture exactly when each of its tiles is free lawn, and stays valid at the top level', () => {
    const line = fc.integer({ min: -2, max: groundsSize(MAX_LEVEL) });
    const tries = fc.array(fc.record({ kind: fixtureKinds, x: line, y: line }), {
      maxLength: 60,
      size: 'max',
    });
    fc.assert(
      fc.property(levels, tries, (level, fixtures) => {
        const free = new Set(tilesOf(level).map(keyOf));
        for (const tile of pathTiles(level)) free.delete(keyOf(tile));
        const placed: Placed[] = [];
        for (const fixture of fixtures) {
          const tiles = tilesUnder(fixture).map(keyOf);
          const fits = tiles.every((tile) => free.has(tile));
          expect(placementRefusal(level, placed, fixture) === null).toBe(fits);
          if (!fits) continue;
          expect(placementRefusal(MAX_LEVEL, placed, fixture)).toBeNull();
          placed.push(fixture);
          for (const tile of tiles) free.delete(tile);
        }
      }),
      { numRuns: 50 },
    );
  });

  it('names why it refuses', () => {
    const bench = (x: number, y: number): string | null =>
      placementRefusal(1, STARTING_LAYOUT, { kind: 'bench', x, y });
    expect([bench(13, 0), bench(0.5, 0), bench(6, 0), bench(8, 3)]).toEqual([
      'outside',
      'outside',
      'on_path',
      'taken',
    ]);
    const oneMore = (level: number, kind: FixtureKind, owned: number): string | null =>
      purchaseRefusal(
        level,
        Array.from({ length: owned }, () => ({ kind })),
        kind,
      );
    expect(oneMore(1, 'ice', 0)).toBe('needs_level');
    expect(oneMore(MAX_LEVEL, 'shelter', 1)).toBe('already_built');
    expect(oneMore(1, 'meadow', levelOf(1).enclosures)).toBe('enclosure_limit');
    expect(oneMore(1, 'bench', levelOf(1).decorations)).toBe('decoration_limit');
  });

  it('starts valid', () => {
    expect(refusalsOf(1, STARTING_LAYOUT)).toEqual([]);
  });

  it.each(LEVELS)('at level %i has a gate on a path, and room for all that the level allows', (level) => {
    expect(pathTiles(level)).toContainEqual({ x: gateOf(level).x, y: groundsSize(level) - 1 });
    const placed: Placed[] = [];
    for (const kind of ['meadow', ...FACILITIES, 'bench'] as const)
      while (!purchaseRefusal(level, placed, kind)) {
        const [spot] = freeSpots(level, placed, kind);
        expect(spot).toBeDefined();
        placed.push({ kind, ...spot! });
      }
  });
});

describe("bots' zoos", () => {
  const ids = fc.sample(fc.uuid(), 40);
  const zoos = ids.map(botZoo);

  it('follow from their site alone, and obey the rules of building', () => {
    expect(ids.slice(0, 3).map(botZoo)).toEqual(zoos.slice(0, 3));
    expect(zoos.flatMap(({ level, fixtures }) => refusalsOf(level, fixtures))).toEqual([]);
  });

  it('always have animals, awake and at home, with no enclosure overfull', () => {
    for (const { animals, fixtures } of zoos) {
      expect(animals.length).toBeGreaterThanOrEqual(4);
      for (const { species, enclosure, liveliness } of animals) {
        expect(isDozing(liveliness)).toBe(false);
        expect(fixtures[enclosure]?.kind).toBe(SPECIES_TRAITS[species].habitat);
        expect(animals.filter((other) => other.enclosure === enclosure).length).toBeLessThanOrEqual(
          ANIMALS_PER_ENCLOSURE,
        );
      }
    }
  });

  it('vary in size, glow now and then, and never crowd players out', () => {
    const appeals = zoos.map(attractivenessOf);
    expect(new Set(zoos.map(({ level }) => level)).size).toBeGreaterThanOrEqual(4);
    expect(appeals.filter(hasHalo).length / zoos.length).toBeGreaterThan(0.1);
    expect(appeals.filter(hasHalo).length / zoos.length).toBeLessThan(0.5);
    expect(pullOn('a', venueAt(0, Math.max(...appeals)), false)).toBeLessThan(FLOW.halfPopularPull / 5);
  });
});
