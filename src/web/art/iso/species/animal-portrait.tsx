import { useEffect, useRef, type ReactElement } from 'react';
import { at } from '../../../../rules/lists.ts';
import type { Coat, Species } from '../../../../rules/zoo/kinds.ts';
import { trace, type Drawing } from '../kit/drawing.ts';
import { boundsOf } from '../kit/marks.ts';
import { paintShape } from '../kit/paint.ts';
import { animalFigure } from './animal-figure.ts';

interface Props {
  readonly species: Species;
  readonly coat?: Coat;
  readonly asleep?: boolean;
  /** The side of its square, in CSS pixels. */
  readonly size: number;
  readonly className?: string | undefined;
}

const FILLED_SHARE = 0.96;

function paintFitted(context: CanvasRenderingContext2D, drawing: Drawing, side: number): void {
  const marks = trace(drawing).marks.filter(({ role }) => role !== 'glow');
  const { x0, y0, x1, y1 } = boundsOf(marks);
  const scale = (side * FILLED_SHARE) / Math.max(x1 - x0, y1 - y0);
  context.setTransform(scale, 0, 0, scale, (side - (x0 + x1) * scale) / 2, (side - (y0 + y1) * scale) / 2);
  context.lineCap = context.lineJoin = 'round';
  for (const { shape } of marks) paintShape(context, shape);
}

/** Decorative: name the animal in the text beside it. */
export function AnimalPortrait({
  species,
  coat = 'natural',
  asleep = false,
  size,
  className,
}: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const side = Math.ceil(size * Math.max(2, devicePixelRatio));
    Object.assign(context.canvas, { width: side, height: side });
    const { dozing, resting } = animalFigure(species, coat);
    paintFitted(context, at(asleep ? dozing : resting, 0), side);
  }, [species, coat, asleep, size]);
  return (
    <canvas ref={canvas} className={className} style={{ width: size, height: size }} aria-hidden="true" />
  );
}
