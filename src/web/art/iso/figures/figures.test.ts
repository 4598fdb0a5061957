import { describe, expect, it } from 'vitest';
import { at } from '../../../../rules/lists.ts';
import { FACINGS } from '../../../../rules/world/grid.ts';
import { BIOMES } from '../../../../rules/world/site.ts';
import { trace, type Drawing } from '../kit/drawing.ts';
import { boundsOf } from '../kit/marks.ts';
import { animal, flyingBird } from './animals.ts';
import { boat, BOATS } from './boats.ts';
import type { Figure } from './figure.ts';
import { townsperson } from './people.ts';
import { ROLES } from './roles.ts';
import { vehicle, VEHICLES } from './vehicles.ts';

const FAIR = { storm: false, winter: false, night: false };
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

const firstFrame = ({ moving }: Figure): Drawing => at(moving, 0);
const shapesOf = (drawing: Drawing): string => JSON.stringify(trace(drawing).marks);

function travellers(night: boolean): Figure[] {
  return [
    ...BIOMES.map((biome, seed) => townsperson(biome, seed, { ...FAIR, night })),
    ...VEHICLES.map((kind) => vehicle(kind, night)),
    ...BOATS.map((kind) => boat(kind, night)),
  ];
}

describe('figures', () => {
  const sample = [...travellers(true), animal('deer'), animal('duck'), flyingBird('crane')];

  it.each(sample.map(({ moving }) => [at(moving, 0).id, moving] as const))(
    '%s moves, around its origin in every facing',
    (_, moving) => {
      expect(shapesOf(at(moving, 1))).not.toBe(shapesOf(at(moving, 4)));
      for (const facing of FACINGS) {
        const { x0, y0, x1, y1 } = boundsOf(trace(at(moving, 1), facing).marks);
        expect(x0 * x1).toBeLessThan(0);
        expect(Math.max(-x0, -y0, x1, y1)).toBeLessThan(80);
      }
    },
  );

  it.each([true, false])('carry a light at night only (night: %s)', (night) => {
    for (const traveller of travellers(night)) {
      expect(trace(firstFrame(traveller)).marks.some(({ role }) => role === 'glow')).toBe(night);
    }
  });

  it('share an id only when they look the same', () => {
    const seeds = SEEDS.slice(0, 12);
    const drawn = new Map<string, string>();
    for (const change of [{}, { storm: true }, { winter: true }, { night: true }]) {
      for (const seed of seeds) {
        const drawing = firstFrame(townsperson('coast', seed, { ...FAIR, ...change }));
        const shapes = shapesOf(drawing);
        expect(drawn.get(drawing.id) ?? shapes).toBe(shapes);
        drawn.set(drawing.id, shapes);
      }
    }
    expect(drawn.size).toBeLessThan(seeds.length * 4);
  });

  it('give every role a biome, and keep divers to the coast', () => {
    const rolesIn = BIOMES.map((biome) =>
      SEEDS.map((seed) => firstFrame(townsperson(biome, seed, FAIR)).id.split('-')[0]),
    );
    expect(new Set(rolesIn.flat())).toEqual(new Set(Object.keys(ROLES)));
    expect(BIOMES.filter((_, index) => at(rolesIn, index).includes('diver'))).toEqual(['coast']);
  });
});
