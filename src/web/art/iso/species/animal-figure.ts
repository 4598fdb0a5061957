import type { Coat, Species } from '../../../../rules/zoo/kinds.ts';
import { animal } from '../figures/animals.ts';
import type { Figure } from '../figures/figure.ts';
import type { Drawing } from '../kit/drawing.ts';

export interface AnimalFigure extends Figure {
  /** A slow loop of breaths. */
  readonly dozing: readonly Drawing[];
  /** Played once, about 90 ms a frame. The hop is in the drawings. */
  readonly waking: readonly Drawing[];
  /** A loop afloat, with its origin on the water. */
  readonly swimming: readonly Drawing[];
  readonly swims: boolean;
  /** From the ground to its top, in pixels at zoom 1. */
  readonly height: number;
  readonly dozingHeight: number;
}

export function animalFigure(species: Species, coat: Coat): AnimalFigure {
  const figure = animal(coat === 'natural' ? 'dog' : 'deer');
  const { resting, moving } = figure;
  return {
    ...figure,
    dozing: resting,
    waking: moving,
    swimming: resting,
    swims: species === 'duck',
    height: 40,
    dozingHeight: 30,
  };
}
