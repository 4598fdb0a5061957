import type { ReactElement } from 'react';
import { VERMILION, WOOD } from '../palette.ts';
import { Flower } from '../parts/nature.tsx';
import { place, type Placement } from '../parts/place.ts';
import { Solid, type Tones, Tube } from '../parts/solid.tsx';
import { GILT, JADE, LINEN } from './look.ts';

const SILK: Tones = ['#9b63e0', '#7443bb'];

/** A pheasant's feather. The origin is its quill. */
function Feather({ tip, ...at }: Placement & { tip: string }): ReactElement {
  return (
    <g transform={place(at)} strokeWidth="2.5">
      <Solid d="M0 0C-12-14-10-34 0-46 10-34 10-14 0 0Z" tones={LINEN} depth={3}>
        <path d="M-12-50h24v24L0-32l-12 6" fill={tip} />
        <path d="M0 0v-28m-5 8 5 5 5-5" fill="none" stroke={WOOD} strokeWidth="1.5" />
      </Solid>
    </g>
  );
}

/** Hwarang means "flower youth". */
export function Blossoms(): ReactElement {
  return (
    <g strokeWidth="1.8">
      <path d="M-22-26q0-18 14-18 2 14-14 18" fill={JADE} strokeWidth="2.5" />
      <Flower x={-38} y={-11} scale={0.85} fill={LINEN[0]} />
      <Flower x={-27} y={-22} scale={1.25} turn={12} />
    </g>
  );
}

/** The jougwan, the cap with two feathers that marks a hwarang. */
export function FeatheredCap({ gilded }: { gilded?: boolean }): ReactElement {
  const tip = gilded ? VERMILION : JADE;
  return (
    <>
      <Feather x={-14} y={-28} turn={-24} tip={tip} />
      <Feather x={26} y={-28} turn={24} tip={tip} />
      <Solid d="M-18-24Q-14-52 7-62 26-52 30-25 6-30-18-24Z" tones={gilded ? GILT : SILK} depth={5}>
        <path d="M7-52l6 9-6 9-6-9Z" fill={gilded ? JADE : GILT[0]} />
      </Solid>
    </>
  );
}

/** A crown of Silla: golden trees and antlers, hung with jade commas. */
export function Crown(): ReactElement {
  return (
    <>
      <Tube
        d="M6-28v-40M-5-52v8h22v-8M-3-65v7h18v-7M-22-26q-2-18-14-32m9 16 7-14m-12 9-10-1M32-26q2-18 13-32m-8 16-7-14m11 9 10-1"
        colour={GILT[0]}
        width={3.5}
      />
      <Solid d="M-42-20Q4-40 43-24l1 14Q4-24-42-5Z" tones={GILT} depth={4} />
      <Tube d="M-41-2v28M45-6v30" colour={GILT[0]} width={1.5} />
      <Tube
        d="M-41 28q4 4 0 7M45 26q4 4 0 7M-22-19q3 2 1 4M29-21q3 2 1 4M6-39q3 2 1 4"
        colour={JADE}
        width={3.5}
      />
    </>
  );
}
