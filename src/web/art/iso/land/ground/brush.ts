import type { Brush } from '../../sky/picture.ts';

export type Spot = readonly [x: number, y: number];

export function oval(brush: Brush, [x, y]: Spot, width: number, height: number, colour: string): void {
  brush.beginPath();
  brush.ellipse(x, y, width, height, 0, 0, Math.PI * 2);
  brush.fillStyle = colour;
  brush.fill();
}

export function polygon(brush: Brush, spots: readonly Spot[], colour: string): void {
  brush.beginPath();
  for (const [x, y] of spots) brush.lineTo(x, y);
  brush.fillStyle = colour;
  brush.fill();
}

/** A stroke from one spot to another, bent towards a third. */
export function curve(
  brush: Brush,
  [from, bend, to]: readonly [Spot, Spot, Spot],
  width: number,
  colour: string,
): void {
  brush.beginPath();
  brush.moveTo(...from);
  brush.quadraticCurveTo(...bend, ...to);
  brush.lineWidth = width;
  brush.lineCap = 'round';
  brush.strokeStyle = colour;
  brush.stroke();
}

export function line(brush: Brush, from: Spot, to: Spot, width: number, colour: string): void {
  curve(brush, [from, from, to], width, colour);
}
