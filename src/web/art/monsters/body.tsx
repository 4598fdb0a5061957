import type { ReactElement, ReactNode } from 'react';
import { PAPER } from '../palette.ts';
import { Moving } from '../parts/moving.tsx';
import { place, type Placement } from '../parts/place.ts';
import type { Posed } from './look.ts';

interface Parts {
  children: ReactNode;
}

/** A body that breathes where it stands. */
export function Standing({ children }: Parts): ReactElement {
  return (
    <Moving motion="breathe" seconds={1.4} pivot={[100, 186]}>
      {children}
    </Moving>
  );
}

/** A body that hovers. */
export function Floating({ children }: Parts): ReactElement {
  return (
    <Moving motion="bob" seconds={1.2}>
      {children}
    </Moving>
  );
}

/** Draws its parts, then their reflection in the vertical line at `x`. */
export function Mirrored({ x, children }: Parts & { x: number }): ReactElement {
  return (
    <>
      {children}
      <g transform={place({ x: 2 * x, flip: true })}>{children}</g>
    </>
  );
}

const SWINGS = { idle: 0, attack: 1, hurt: -0.3, defeated: 0.15 };

/** A limb that turns clockwise `by` so many degrees round its joint to strike, and flinches the other way. */
export function Swing({
  pose,
  x,
  y,
  by,
  children,
}: Posed & Parts & { x: number; y: number; by: number }): ReactElement {
  return <g transform={`rotate(${by * SWINGS[pose]} ${x} ${y})`}>{children}</g>;
}

/** A clawed paw, 32 units wide. The origin is the middle of its sole. */
export function Paw({ fill, ...at }: Placement & { fill: string }): ReactElement {
  return (
    <g transform={place(at)}>
      <path d="M-16 0c-4-22 34-22 31 0Z" fill={fill} />
      <path d="M-15-5l-3 8 8-4Zm9 0-2 9 7-6Zm10 0-1 9 7-6Z" fill={PAPER} strokeWidth="1.8" />
    </g>
  );
}
