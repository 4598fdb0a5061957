import type { ReactElement } from 'react';
import { WHITE } from '../palette.ts';
import { Moving } from '../parts/moving.tsx';
import { place, type Placement } from '../parts/place.ts';
import { burst } from '../parts/shapes.ts';
import type { Tones } from '../parts/solid.tsx';

const FLAME = 'M0 0c-18 0-18-18-10-28l4 7Q-8-36 4-44 2-32 10-25 22-2 0 0Z';

/** A flame, 44 units tall. The origin is its foot. */
export function Flame({ tones: [core, edge], ...at }: Placement & { tones: Tones }): ReactElement {
  return (
    <g transform={place(at)}>
      <path d={FLAME} fill={edge} />
      <path d={FLAME} fill={core} stroke="none" transform="translate(0 -3) scale(.55)" />
    </g>
  );
}

/** A lightning bolt, 50 units long, that falls from the origin. */
export function Bolt(at: Placement): ReactElement {
  return (
    <path transform={place(at)} d="M-4 0h16L4 17h11L-10 50l7-25h-10Z" fill="#ffe95c" strokeWidth="2.5" />
  );
}

/** A glowing pearl, 24 units across. */
export function Pearl({ fill, ...at }: Placement & { fill: string }): ReactElement {
  return (
    <g transform={place(at)}>
      <Moving motion="swell" seconds={0.8}>
        <circle r="18" fill={fill} stroke="none" opacity=".4" />
      </Moving>
      <circle r="12" fill={fill} />
      <circle cx="-4" cy="-4" r="4" fill={WHITE} stroke="none" />
    </g>
  );
}

/** The rays behind a boss, which appear in its second phase and blaze in its third. */
export function Aura({ phase, colour }: { phase: number; colour: string }): ReactElement {
  return (
    <g fill={colour} stroke="none" fillOpacity=".6">
      {phase > 0 && <path d={burst(100, 90, 106, 100, 14)} />}
      {phase > 1 && (
        <Moving motion="glow" seconds={0.7}>
          <path d={burst(100, 84, 124, 112, 18)} />
        </Moving>
      )}
    </g>
  );
}
