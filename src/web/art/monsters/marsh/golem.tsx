import type { ReactElement } from 'react';
import { PAPER, VERMILION } from '../../palette.ts';
import type { FighterPose } from '../../parts/fighter.tsx';
import { Moving } from '../../parts/moving.tsx';
import { Flower } from '../../parts/nature.tsx';
import { place, type Placement } from '../../parts/place.ts';
import { Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Eye } from '../eye.tsx';
import { MOSS, MUD, type Posed, STRAW, THROAT } from '../look.ts';
import { Puddle } from '../puddle.tsx';

const CLAY: Tones = ['#d9965a', '#b5703f'];
const SILT: Tones = ['#96663f', '#714728'];
const STONE: Tones = ['#9c9aa8', '#727189'];
const SLATE: Tones = ['#4d5278', '#363a5c'];
const EMBER = '#ffe36b';
/** 흙, the word for earth, which burns on its chest and keeps it alive. */
const RUNE = 'M-3-17h6M-10-13h20M0-10a5.5 3.2 0 1 0 .1 0M-13 0h26M-11 4h9v5h-9v5h9M3 4h8v10';

const CHARMS = [
  [72, VERMILION],
  [88, SLATE[0]],
  [104, VERMILION],
  [120, SLATE[0]],
] as const;

/** In degrees, the turn of the leading arm and of the other. */
const ARM_TURNS: Record<FighterPose, [number, number]> = {
  idle: [4, -4],
  attack: [112, -14],
  hurt: [22, -20],
  defeated: [10, -10],
};

/** An arm that hangs from a mossy shoulder, at the origin, down to a boulder of a fist. */
function Arm(at: Placement): ReactElement {
  return (
    <g transform={place(at)}>
      <Solid d="M-18 4q-8 26-6 48h38q4-24 0-48Z" tones={SILT} />
      <Solid d="M-22 44q18-8 36 0l7 14-2 20q-20 12-44 2l-5-18Z" tones={STONE} />
      <path
        d="M-22 44q18-8 36 0l3 7q-5 0-6 7c-1 7-8 6-8 0q-3-7-8-3c0 12-10 12-10 1q-4-4-11-4Z"
        fill={SILT[0]}
        strokeWidth="2.5"
      />
      <path d="M-16 72v10m11-10v12m11-13v11" fill="none" strokeWidth="2.5" />
      <Solid d="M-26 8c-4-36 46-40 48-6 0 24-44 30-48 6Z" tones={MUD}>
        <path d="M-30 2v-28h56v20q-6 8-12 0-4 14-12 2-6 10-12 2-8 12-20 4" fill={MOSS[0]} />
      </Solid>
    </g>
  );
}

/** The face of a jangseung, the village guardian post: official's hat, bulging eyes, bulbous nose and bared teeth. */
function Head({ pose }: Posed): ReactElement {
  const jaw = pose === 'attack' ? 9 : 0;
  return (
    <>
      <Tube d="M56 24h76" colour={SLATE[0]} width={7} />
      <Solid d={`M62 30h64l4 ${62 + jaw}q-2 16-36 16t-36-16Z`} tones={CLAY} />
      <Solid d="M60 34l3-14h10l2-14q18-6 38 0l2 14h10l3 14q-34-6-68 0Z" tones={SLATE} depth={4}>
        <path d="M60 23q34-6 68 0" fill="none" stroke={VERMILION} strokeWidth="4" />
      </Solid>
      <Eye pose={pose} x={73} y={54} radius={12.5} side="left" iris={EMBER} pupil="pin" />
      <Eye pose={pose} x={108} y={54} radius={13.5} side="right" iris={EMBER} pupil="pin" />
      <path
        d={pose === 'idle' || pose === 'attack' ? 'M60 38l25 10m11 0 27-11' : 'M60 43l22-6m17 0 24 5'}
        strokeWidth="6.5"
      />
      <path d={`M63 76q28 8 58-1c4 ${30 + jaw * 1.4}-60 ${32 + jaw * 1.4}-58 1Z`} fill={THROAT} />
      <g fill={PAPER} strokeWidth="2">
        <path d="M74 79v9h9v-8 9h9v-9 9h9v-9 8h9v-10q-18 4-36 1Z" />
        <path d="M64 77l4 20 7-18ZM110 78l6 19 5-21Z" />
      </g>
      <Solid
        d="M86 54h8l2 10c12 2 10 16-1 14q-6 4-12 0c-11 2-12-12 1-14Z"
        tones={['#ee7a52', '#cc5238']}
        depth={3}
      />
    </>
  );
}

/** The geumjul, a straw rope hung with red peppers and charcoal to keep evil away. */
function Rope(): ReactElement {
  const rope = 'M60 152q40 14 80 0';
  return (
    <>
      {CHARMS.map(([x, fill]) => (
        <path key={x} d={`M${x} 156q-2 10 3 19 8-8 6-19Z`} fill={fill} strokeWidth="2" />
      ))}
      <Tube d={rope} colour={STRAW[0]} width={6} />
      <path d={rope} fill="none" stroke={MUD[0]} strokeWidth="6" strokeDasharray="2 6" strokeLinecap="butt" />
    </>
  );
}

/** What has taken root on its back. */
function Cattails(): ReactElement {
  return (
    <Moving motion="sway" seconds={1.4} pivot={[146, 70]}>
      <path d="M144 68l4-46m0 46 16-36" strokeWidth="2.5" />
      <path d="M142 68q-8-12-7-26 12 10 11 26" fill={MOSS[1]} strokeWidth="2" />
      <Tube d="M146.5 40l1-12M158 46l4-9" colour={CLAY[1]} width={4} />
    </Moving>
  );
}

/** A guardian post that sank in the marsh, and rose again with the marsh for a body. */
export function Golem({ pose }: Posed): ReactElement {
  const [leading, trailing] = ARM_TURNS[pose];
  return (
    <>
      <Puddle />
      <Solid d="M64 150q0 20-8 30-2 8 10 8h28l2-38Z" tones={SILT} />
      <Solid d="M106 150l-2 32q0 6 8 6h32q4-4-2-10l-4-28Z" tones={SILT} />
      <Moving motion="breathe" seconds={2.1} pivot={[100, 170]}>
        <Cattails />
        <Solid
          d="M38 84c10-40 116-42 126 0 0 30-14 52-24 74q-40 20-80 0c-10-22-22-44-22-74Z"
          tones={MUD}
          depth={10}
        >
          <path
            d="M40 60h130v44q-14-4-18 6t-10 4c-2 16-12 12-12 0q-30 6-58-2c0 14-10 14-12 0H40"
            fill={SILT[0]}
          />
          <path d="M130 126l-8 6 3 8m-56-10 6 6-2 6" fill="none" stroke={SILT[1]} strokeWidth="2.5" />
        </Solid>
        <g transform="translate(97 134) scale(1.1)" fill="none">
          <path d={RUNE} stroke={SILT[1]} strokeWidth={pose === 'defeated' ? 2.4 : 6} />
          {pose !== 'defeated' && (
            <Moving motion="glow" seconds={1.05}>
              <path d={RUNE} stroke={EMBER} strokeWidth="2.4" />
            </Moving>
          )}
        </g>
        <Rope />
        <Arm x={36} y={86} turn={leading} scale={0.95} />
        <Arm x={162} y={86} turn={trailing} scale={1.05} flip />
        <g stroke="none">
          <Flower x={166} y={66} scale={0.8} />
        </g>
        <Head pose={pose} />
      </Moving>
    </>
  );
}
