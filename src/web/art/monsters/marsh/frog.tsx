import type { ReactElement } from 'react';
import { GOLD } from '../../palette.ts';
import type { FighterPose } from '../../parts/fighter.tsx';
import { Moving } from '../../parts/moving.tsx';
import { place, type Placement } from '../../parts/place.ts';
import { Gloss, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Eye } from '../eye.tsx';
import { MOSS, MUD, type Posed, THROAT, TONGUE } from '../look.ts';
import { Puddle } from '../puddle.tsx';

const SKIN: Tones = ['#9ccb46', '#6da63a'];
const BELLY: Tones = ['#fff2bd', '#f2d68c'];
const WART = '#5b9236';
const BODY =
  'M32 78C22 40 68 34 72 62h14c4-32 54-28 48 10 24 16 36 44 34 72-2 30-30 38-72 38s-66-10-64-50C12 118 14 92 32 78Z';

const MOUTHS: Record<FighterPose, ReactElement> = {
  idle: (
    <>
      <Moving motion="sway" seconds={0.4} pivot={[40, 102]}>
        <path d="M40 102Q22 100 14 86" fill="none" />
        <path d="M16 90C2 88 0 74 3 64c14 4 20 14 13 26Z" fill={MOSS[1]} strokeWidth="2.5" />
      </Moving>
      <path d="M22 108q46-22 96 2m-2-6q6 4 5 11" fill="none" strokeWidth="3.5" />
    </>
  ),
  attack: (
    <>
      <path d="M24 100q46-14 92 2c-8 40-84 40-92-2Z" fill={THROAT} />
      <Tube d="M76 120C52 104 36 134 14 120" colour={TONGUE} width={10} />
      <circle cx="10" cy="117" r="10" fill={TONGUE} />
      <Gloss d="M6 114l3-2" />
    </>
  ),
  hurt: <path d="M36 112q30-28 66 0-32-4-66 0Z" fill={THROAT} />,
  defeated: <path d="M22 108q46-14 96 2M50 103v24a10 10 0 0 0 20 0v-25m-10 4v14" fill={TONGUE} />,
};

function Foot(at: Placement): ReactElement {
  return (
    <path
      transform={place(at)}
      d="M-9-12q-6 4-13 6c-8 4-2 12 5 8 0 8 12 8 13 1 6 7 16 2 12-5l-1-10"
      fill={SKIN[0]}
    />
  );
}

/** The dollop on its head, in which a seed has sprouted. */
function MudCap(): ReactElement {
  return (
    <>
      <Moving motion="sway" seconds={0.9} pivot={[82, 44]}>
        <path
          d="M82 44V28C70 32 62 24 62 16c12-2 18 4 20 12 2-10 10-14 20-12-2 10-10 14-20 12"
          fill={MOSS[0]}
          strokeWidth="2.5"
        />
      </Moving>
      <Solid
        d="M62 56c-2-22 38-24 38-2q-8 6-10 16c-1 9-11 8-11 0q-2-5-6-2-6 0-11-12Z"
        tones={MUD}
        depth={4}
      />
      <Gloss d="M71 49q3-4 8-4" />
    </>
  );
}

/** A surly heavyweight that chews a willow leaf. */
export function Frog({ pose }: Posed): ReactElement {
  return (
    <>
      <Puddle />
      <Moving motion="breathe" seconds={1.3} pivot={[100, 186]}>
        <Solid d="M46 130C18 116 6 160 36 180h20Z" tones={SKIN} />
        <Solid d={BODY} tones={SKIN} depth={10}>
          <ellipse cx="74" cy="150" rx="44" ry="44" fill={BELLY[1]} />
          <path d="M130 66q30 8 42 54-8 8-12-2t-8-2c0 12-12 12-12 0 0-18-16-14-10-50" fill={MUD[0]} />
          <path d="M128 124h0m-6-32h0m8 9h0" stroke={WART} strokeWidth="6" />
          <Gloss d="M25 94l5-7M143 88q6 5 9 12" />
        </Solid>
        <Moving motion="swell" seconds={0.65} pivot={[68, 104]}>
          <path d="M32 105q36-12 72 0c0 40-72 40-72 0" fill={BELLY[0]} stroke="none" />
          <path d="M40 124q28 22 56 0" fill="none" stroke={MUD[0]} strokeWidth="2" />
        </Moving>
        <Solid d="M132 160c0-36 48-46 54-12 3 18-8 30-24 34h-26Z" tones={SKIN}>
          <path d="M158 142h0m13 8h0m-12 6h0" stroke={WART} strokeWidth="7" />
          <path d="M130 170q10-6 16 0t16-2 26-4v22h-58" fill={MUD[0]} />
        </Solid>
        <Foot x={160} y={184} scale={1.1} />
        <path d="M40 146q0 14 6 28h15q-3-12-1-22M104 148q2 12-1 26h16q6-14 6-30" fill={SKIN[0]} />
        <path d="M47 160v1m3 7h0m61-8v2" stroke={MUD[0]} strokeWidth="6" />
        <Foot x={54} y={184} />
        <Foot x={112} y={185} />
        <MudCap />
        <Eye pose={pose} x={50} y={66} radius={15} side="left" iris={GOLD} pupil="bar" lid={SKIN[1]} />
        <Eye pose={pose} x={109} y={66} radius={18} side="right" iris={GOLD} pupil="bar" lid={SKIN[1]} />
        <path d="M58 87l1 2m13-2-1 2" />
        {MOUTHS[pose]}
      </Moving>
    </>
  );
}
