import type { ReactElement } from 'react';
import { GOLD, VERMILION, WHITE } from '../../palette.ts';
import type { FighterPose } from '../../parts/fighter.tsx';
import { Moving } from '../../parts/moving.tsx';
import { Gloss, Solid, type Tones } from '../../parts/solid.tsx';
import { Eye } from '../eye.tsx';
import { type Posed, THROAT, VENOM } from '../look.ts';

const SCALES: Tones = ['#35bfa4', '#1b9289'];
const BELLY = '#ffedb0';
const BAND = '#ff8447';
const LID = '#17767a';

const MOUTHS: Record<FighterPose, ReactElement> = {
  idle: (
    <>
      <Moving motion="sway" seconds={0.16} pivot={[42, 74]}>
        <path d="M42 74q-6 14-20 13l-9-5m9 5-6 8" fill="none" stroke={VERMILION} strokeWidth="3.5" />
      </Moving>
      <path d="M46 75l4 11 5-10m19 0 5 11 5-14" fill={WHITE} strokeWidth="2" />
      <path d="M31 69q36 16 66-3m-3-4q5 2 6 6" fill="none" />
    </>
  ),
  attack: (
    <>
      <path d="M33 68q30 6 62-4c0 44-52 46-62 4Z" fill={THROAT} />
      <path d="M42 70l5 14 6-13m19-1 5 15 6-17" fill={WHITE} strokeWidth="2" />
      <path d="M62 90Q36 86 22 84c-16 0-16 20 0 18q18-4 40-12Z" fill={VENOM} strokeWidth="2.5" />
      <circle cx="10" cy="72" r="4" fill={VENOM} strokeWidth="2" />
      <circle cx="30" cy="112" r="3.5" fill={VENOM} strokeWidth="2" />
    </>
  ),
  hurt: <path d="M38 74l9-4 9 7 9-6 9 6 9-6 8 3" fill="none" />,
  defeated: (
    <>
      <path d="M54 74q-6 12 0 22l-5 8m5-8 6 7" fill="none" stroke={VERMILION} strokeWidth="3.5" />
      <path d="M34 72q30 6 58 2" fill="none" />
    </>
  ),
};

/** One turn of the coil, in the orange bands of the Korean flower snake. */
function Coil({ x, y, width }: { x: number; y: number; width: number }): ReactElement {
  const bands = Array.from(
    { length: Math.ceil(width / 30) + 1 },
    (_, band) => `M${x + band * 30} ${y}l8 13-8 13-8-13Z`,
  );
  return (
    <Solid
      d={`M${x} ${y}q${width / 2} 6 ${width} 0c24 0 24 30 0 32q${-width / 2} 8 ${-width} 0c-24-2-24-32 0-32Z`}
      tones={SCALES}
    >
      <path d={`M${x - 20} ${y + 26}q${width / 2 + 20} 14 ${width + 40} 0v14H${x - 20}`} fill={BELLY} />
      <path d={bands.join('')} fill={BAND} />
    </Solid>
  );
}

function Head({ pose }: Posed): ReactElement {
  return (
    <>
      <path d="M84 24 96 6l6 18 18-10-2 20 18 0-12 16 12 10-20 6Z" fill={BAND} />
      <Solid d="M42 40c6-26 70-30 78 8 6 28-18 42-48 42-26 0-46-8-46-26 0-12 8-18 16-24Z" tones={SCALES}>
        <path d="M24 66q42 20 74 0 10 8 6 26H24" fill={BELLY} />
        <path d="M70 22l6 7-7 7-5-7Z" fill={BAND} />
        <Gloss d="M94 27q8 3 12 8" />
      </Solid>
      <Eye pose={pose} x={48} y={44} radius={12} side="left" iris={GOLD} pupil="slit" lid={LID} />
      <Eye pose={pose} x={86} y={47} radius={15} side="right" iris={GOLD} pupil="slit" lid={LID} />
      <path d="M38 61l2 2m14 0-1 2" />
      {MOUTHS[pose]}
    </>
  );
}

/** A sly flower snake, reared on its coils to spit. */
export function Snake({ pose }: Posed): ReactElement {
  return (
    <>
      <Moving motion="sway" seconds={0.45} pivot={[160, 166]}>
        <Solid
          d="M152 152c22-4 14-22 16-36 2-12 10-18 20-20-8 14 4 30 2 50-2 18-14 28-32 30Z"
          tones={SCALES}
          depth={5}
        >
          <path d="M160 110l34 6m-34 12 34 8" stroke={BAND} strokeWidth="8" />
        </Solid>
      </Moving>
      <Coil x={52} y={152} width={102} />
      <Moving motion="sway" seconds={1.5} pivot={[106, 146]}>
        <Solid d="M78 76c22 24 8 34-2 46-8 10-6 22 4 30h44c-16-12-2-22 4-38 6-18 0-36-14-52Z" tones={SCALES}>
          <path d="M78 76h12c26 28 8 40 0 52q-6 12 6 26H60" fill={BELLY} />
          <path d="M84 98l17-2m-16 13 18 2m-26 8 18 5m-24 8 16 2" stroke="#dcae62" strokeWidth="2" />
          <path d="M130 84l-16 9 18 8m-4 10-17 4 10 13" fill={BAND} />
        </Solid>
        <Head pose={pose} />
      </Moving>
      <Coil x={70} y={132} width={68} />
    </>
  );
}
