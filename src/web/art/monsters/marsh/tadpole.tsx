import type { ReactElement } from 'react';
import { BLOSSOM, ROSE, WHITE } from '../../palette.ts';
import type { FighterPose } from '../../parts/fighter.tsx';
import { Moving } from '../../parts/moving.tsx';
import { Gloss, Solid, type Tones } from '../../parts/solid.tsx';
import { Eye } from '../eye.tsx';
import { MOSS, MUD, type Posed, THROAT, TONGUE } from '../look.ts';
import { Puddle } from '../puddle.tsx';

const SKIN: Tones = ['#74a9c9', '#5483ad'];
const FIN: Tones = ['#c4f0ee', '#94d6de'];
const BELLY = '#e4f3ec';

const MOUTHS: Record<FighterPose, ReactElement> = {
  idle: (
    <>
      <path d="M50 143q16 5 32-1c-1 22-29 22-32 1Z" fill={THROAT} />
      <path d="M58 155q8-7 16-1-8 6-16 1" fill={TONGUE} stroke="none" />
      <path d="M58 145v7h8v-7" fill={WHITE} strokeWidth="2" />
    </>
  ),
  attack: (
    <>
      <path d="M44 141q20-4 42 0c4 34-44 34-42 0Z" fill={THROAT} />
      <ellipse cx="65" cy="160" rx="11" ry="5" fill={TONGUE} stroke="none" />
      <path d="M56 140v9h9v-9M37 103l20 9m44-10-22 9" fill={WHITE} />
    </>
  ),
  hurt: <ellipse cx="65" cy="152" rx="7" ry="8" fill={THROAT} />,
  defeated: <path d="M52 149q13-7 26 0m-16-3v11a6 6 0 0 0 12 0v-10" fill={TONGUE} />,
};

function Tail(): ReactElement {
  return (
    <Moving motion="sway" seconds={0.35} pivot={[116, 146]}>
      <Solid d="M116 112c20 12 30 6 32-12 2-26 28-36 46-24-16 2-16 18-14 34 4 38-28 62-66 56Z" tones={FIN} />
      <path d="M159 104l-6-2m10-8-5-4m8 42 7 3m-19 10 5 6" stroke={SKIN[0]} strokeWidth="2" />
      <path
        d="M118 124c30 10 42-2 44-18q2-20 14-26c-10 14-4 24-8 38-6 26-26 40-52 40Z"
        fill={SKIN[1]}
        stroke="none"
      />
    </Moving>
  );
}

function LilyHat(): ReactElement {
  return (
    <Moving motion="sway" seconds={0.7} pivot={[84, 90]}>
      <Solid d="M42 82Q62 70 90 73t42 22q-10 6-26 2l-8-12-3 11q-38 0-53-14Z" tones={MOSS} depth={4} />
      <path d="M88 78 60 82m28-4-10 11m10-11 28 12" stroke={MOSS[1]} strokeWidth="2" />
      <Solid
        d="M88 77C72 74 72 62 74 57l9 6q2-10 9-15 5 7 4 17l10-4c0 10-6 17-18 16Z"
        tones={[BLOSSOM, ROSE]}
        depth={4}
      />
    </Moving>
  );
}

/** All head and one tooth, under a lily leaf: it is delighted to be in a fight. */
export function Tadpole({ pose }: Posed): ReactElement {
  return (
    <>
      <Puddle />
      <Moving motion="bob" seconds={0.7}>
        <Tail />
        <Solid d="M78 83c34 0 56 22 56 51s-22 48-56 48-54-18-54-46 20-53 54-53Z" tones={SKIN} depth={9}>
          <ellipse cx="66" cy="168" rx="46" ry="28" fill={BELLY} />
          <path d="M24 168q12-4 18 3t18 1 18 1 18-4 16-6 22-10v34H24" fill={MUD[0]} />
          <path d="M116 116h0m6 14h0m-10 6h0" stroke={MUD[0]} strokeWidth="7" />
          <path d="M33 145h5m57 0h8" stroke={BLOSSOM} strokeWidth="9" />
          <Gloss d="M36 108q4-8 11-12" />
        </Solid>
        <Eye pose={pose} x={46} y={124} radius={13} side="left" />
        <Eye pose={pose} x={86} y={122} radius={16} side="right" />
        {MOUTHS[pose]}
        <LilyHat />
      </Moving>
      <Moving motion="rise" seconds={2.4}>
        <g fill={FIN[0]} stroke={SKIN[1]} strokeWidth="2">
          <circle cx="20" cy="92" r="7" />
          <circle cx="30" cy="70" r="4" />
        </g>
      </Moving>
    </>
  );
}
