import { describe, expect, it } from 'vitest';
import { at } from '../../../../rules/lists.ts';
import { FACINGS } from '../../../../rules/world/grid.ts';
import { COATS, SPECIES } from '../../../../rules/zoo/kinds.ts';
import { trace, type Drawing } from '../kit/drawing.ts';
import { boundsOf } from '../kit/marks.ts';
import { animalFigure, type AnimalFigure } from './animal-figure.ts';

const loopsOf = ({ moving, resting, dozing, waking, swimming }: AnimalFigure): (readonly Drawing[])[] => [
  moving,
  resting,
  dozing,
  waking,
  swimming,
];
const shapesOf = (drawing: Drawing): string => JSON.stringify(trace(drawing).marks);
const footOf = (drawing: Drawing): number =>
  boundsOf(trace(drawing).marks.filter(({ role }) => role !== 'shadow')).y1;

describe.each(SPECIES)('the %s', (species) => {
  const figure = animalFigure(species, 'natural');

  it('draws every frame around its origin, and every pose in every facing', () => {
    for (const loop of loopsOf(figure)) {
      loop.forEach((drawing, frame) => {
        const { x0, y0, x1, y1 } = boundsOf(trace(drawing, at(FACINGS, frame % FACINGS.length)).marks);
        expect(Math.max(x0, y0, -x1, -y1), drawing.id).toBeLessThan(0);
        expect(Math.max(-x0, x1, y1), drawing.id).toBeLessThan(72);
        expect(-y0, drawing.id).toBeLessThan(figure.height + 30);
      });
    }
  });

  it('strides, lies down to doze, and leaves the ground as it wakes', () => {
    expect(shapesOf(at(figure.moving, 1))).not.toBe(shapesOf(at(figure.moving, 4)));
    expect(figure.dozingHeight).toBeLessThan(figure.height);
    expect(footOf(at(figure.waking, 4))).toBeLessThan(footOf(at(figure.resting, 0)) - 8);
  });

  it('looks different in every coat, and shines at night only when golden or starry', () => {
    const tracings = COATS.map((coat) => trace(at(animalFigure(species, coat).resting, 0)).marks);
    const fills = tracings.map((marks) =>
      JSON.stringify(
        marks.flatMap(({ shape: { paint } }) => ('colours' in paint ? [at(paint.colours, 1).css] : [])),
      ),
    );
    expect(new Set(fills).size).toBe(COATS.length);
    expect(COATS.filter((_, index) => at(tracings, index).some(({ role }) => role === 'lit'))).toEqual([
      'golden',
      'starry',
    ]);
  });
});

it('gives every drawing its own id', () => {
  const ids = SPECIES.flatMap((species) =>
    COATS.flatMap((coat) => loopsOf(animalFigure(species, coat)).flat()),
  ).map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
});
