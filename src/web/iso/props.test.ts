import { describe, expect, it } from 'vitest';
import { type Point, toIso } from '../../rules/world/grid.ts';
import { oklch } from '../art/iso/kit/colour.ts';
import { boxAt } from './box.ts';
import { type HitTest, pick, type Pickable, propAt } from './props.ts';

function building(name: string, corner: Point, height: number): Pickable & { name: string } {
  const prop = propAt(
    { id: name, draw: (pen) => pen.box([0, 0, 0], [1, 1, height], oklch(0.5, 0, 0)) },
    corner.x + 1.5,
    corner.y + 1.5,
  );
  return { name, props: [prop], base: boxAt(corner, { width: 3, height: 3 }) };
}

const hut = building('hut', { x: 0, y: 0 }, 1);
const tower = building('tower', { x: 3, y: 3 }, 4);
const solid: HitTest = () => true;
const onHut = toIso({ x: 1.5, y: 1.5 });

describe('picking', () => {
  it('gives a tall building in front what it hides, in whatever order they come', () => {
    expect(pick([hut], onHut, solid)?.name).toBe('hut');
    expect(pick([hut, tower], onHut, solid)?.name).toBe('tower');
    expect(pick([tower, hut], onHut, solid)?.name).toBe('tower');
  });

  it('sees through the gaps of a shape', () => {
    expect(pick([hut, tower], onHut, ({ id }) => id !== 'tower')?.name).toBe('hut');
  });

  it('takes the bare base, but not the land beside it', () => {
    expect(pick([hut, tower], toIso({ x: 0.1, y: 2.9 }), solid)?.name).toBe('hut');
    expect(pick([hut, tower], toIso({ x: 0.1, y: 3.1 }), solid)).toBeUndefined();
  });
});
