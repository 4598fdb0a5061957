import { at } from '../../../../rules/lists.ts';
import type { Point } from '../../../../rules/world/grid.ts';
import { fade, type Colour } from './colour.ts';
import type { Oval, Paint, Shape } from './marks.ts';
import { TURN } from './space.ts';

type Context = CanvasRenderingContext2D;

/** The share of its opacity that a haze keeps, from its centre to its rim. */
const HAZE = [1, 0.88, 0.58, 0.2, 0];

function styleOf(context: Context, paint: Paint): string | CanvasGradient {
  if ('css' in paint) return paint.css;
  const { from, to, colours } = paint;
  const gradient = context.createLinearGradient(from.x, from.y, to.x, to.y);
  colours.forEach(({ css }, index) => gradient.addColorStop(index / (colours.length - 1), css));
  return gradient;
}

function follow(context: Context, points: readonly Point[]): void {
  points.forEach(({ x, y }, index) => (index === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
  // A line of no length would get no round ends.
  if (points.length === 1) context.lineTo(at(points, 0).x + 0.01, at(points, 0).y);
}

function paintHaze(context: Context, { x, y, radiusX, radiusY, angle }: Oval, colour: Colour): void {
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  HAZE.forEach((share, index) =>
    gradient.addColorStop(index / (HAZE.length - 1), fade(colour, colour.alpha * share).css),
  );
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.scale(radiusX, radiusY);
  context.fillStyle = gradient;
  context.fillRect(-1, -1, 2, 2);
  context.restore();
}

export function paintShape(context: Context, shape: Shape, paint: Paint = shape.paint): void {
  if (shape.kind === 'haze') return paintHaze(context, shape.oval, shape.paint);
  context.beginPath();
  if (shape.kind === 'lines') {
    for (const line of shape.lines) follow(context, line);
    context.lineWidth = shape.width;
    context.strokeStyle = styleOf(context, paint);
    return context.stroke();
  }
  if (shape.kind === 'polygon') follow(context, shape.points);
  else
    context.ellipse(
      shape.oval.x,
      shape.oval.y,
      shape.oval.radiusX,
      shape.oval.radiusY,
      shape.oval.angle,
      0,
      TURN,
    );
  context.fillStyle = styleOf(context, paint);
  context.fill();
}
