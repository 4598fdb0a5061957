import type { ReactElement } from 'react';
import { at } from '../../../../rules/lists.ts';
import type { Coat, Species } from '../../../../rules/zoo/kinds.ts';
import { Portrait } from '../portrait.tsx';
import { animalFigure } from './animal-figure.ts';

interface Props {
  readonly species: Species;
  readonly coat?: Coat;
  readonly asleep?: boolean;
  /** The side of its square, in CSS pixels. */
  readonly size: number;
  readonly className?: string | undefined;
}

/** Decorative: name the animal in the text beside it. */
export function AnimalPortrait({
  species,
  coat = 'natural',
  asleep = false,
  size,
  className,
}: Props): ReactElement {
  const { dozing, resting } = animalFigure(species, coat);
  return <Portrait drawing={at(asleep ? dozing : resting, 0)} size={size} className={className} />;
}
