import type { Pose } from '../../figures/figure.ts';
import { stretched, type Marking } from '../../figures/modelling.ts';
import type { Vector } from '../../kit/space.ts';
import type { Clay } from '../clay/clay.ts';
import type { Dye } from '../clay/finish.ts';
import { adorn, orb, tube, type Knot } from '../clay/solids.ts';

export interface Attitude extends Pose {
  readonly mood: 'alert' | 'content' | 'joyful' | 'asleep';
  readonly stance: 'standing' | 'lying' | 'afloat';
}

export type Draw = (clay: Clay, attitude: Attitude) => void;

/** Something drawn from the place where it is attached, which also decides what hides it. */
export interface Part {
  readonly at: Vector;
  readonly draw: Draw;
}

export interface Body {
  readonly radii: Vector;
  readonly dye: Dye;
  readonly markings?: readonly Marking[];
  /** Drawn over it, from its middle: humps, wool, a shell. */
  readonly cover?: Draw;
}

export function assemble(clay: Clay, attitude: Attitude, parts: readonly Part[]): void {
  for (const { at, draw } of parts.toSorted((a, b) => clay.nearness(a.at) - clay.nearness(b.at)))
    draw(clay.moved(at), attitude);
}

/** A part and its mirror image, which is half a stride behind. */
export function paired(at: Vector, draw: Draw): Part[] {
  const twin: Draw = (clay, attitude) =>
    draw(clay.mirrored(), { ...attitude, swing: -attitude.swing, lift: -attitude.lift });
  return [
    { at, draw },
    { at: stretched(at, [1, -1, 1]), draw: twin },
  ];
}

export function tubular(knots: readonly Knot[], ...dyes: readonly Dye[]): Draw {
  return (clay) => tube(clay, knots, ...dyes);
}

export function drawBody(clay: Clay, attitude: Attitude, { radii, dye, markings, cover }: Body): void {
  orb(clay, radii, dye, markings);
  cover?.(clay, attitude);
  adorn(clay, radii);
}

/** In degrees, to either side. */
export function wag({ swing, gesture }: Attitude): number {
  return swing * 14 + Math.sin(gesture * 14) * 16;
}
