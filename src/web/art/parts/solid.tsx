import { useId } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { LINE } from '../mascot/look.ts';

/** A material, in the light and in the shade. */
export type Tones = readonly [lit: string, shade: string];

/** The outline that figures and their parts inherit. */
export const OUTLINE = {
  stroke: LINE,
  strokeWidth: 3,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
} as const;

interface SolidProps {
  d: string;
  tones: Tones;
  /** The width of the shade along its lower right edge. */
  depth?: number;
  /** Markings, which are cut to the shape and have no outline. */
  children?: ReactNode;
}

/** An outlined shape, lit from the upper left. */
export function Solid({ d, tones: [lit, shade], depth = 7, children }: SolidProps): ReactElement {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <path d={d} />
      </clipPath>
      <g clipPath={`url(#${id})`} stroke="none">
        <path d={d} fill={shade} />
        <path d={d} fill={lit} transform={`translate(${-depth * 0.7} ${-depth})`} />
        {children}
      </g>
      <path d={d} fill="none" />
    </>
  );
}

/** An outlined stroke: a limb, a stem or a rope. */
export function Tube({ d, colour, width }: { d: string; colour: string; width: number }): ReactElement {
  return (
    <g fill="none">
      <path d={d} strokeWidth={width + 2 * OUTLINE.strokeWidth} />
      <path d={d} stroke={colour} strokeWidth={width} />
    </g>
  );
}

/** The highlight on something wet or polished. */
export function Gloss({ d }: { d: string }): ReactElement {
  return <path d={d} fill="none" stroke="#fff" strokeWidth="4" opacity=".55" />;
}

/** A plain stroke, in the outline's colour unless it has its own. */
export function Line({ d, colour, width }: { d: string; colour?: string; width?: number }): ReactElement {
  return <path d={d} fill="none" stroke={colour} strokeWidth={width} />;
}
