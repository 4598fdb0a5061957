import type { ReactElement } from 'react';
import { WHITE, WOOD } from '../../palette.ts';
import type { FighterPose } from '../../parts/fighter.tsx';
import { Moving } from '../../parts/moving.tsx';
import { Sparkle } from '../../parts/nature.tsx';
import { Gloss, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Eye } from '../eye.tsx';
import { type Posed, THROAT, VENOM } from '../look.ts';

const CAP: Tones = ['#b45be0', '#8540bd'];
const STEM: Tones = ['#fff3dc', '#ecd0bd'];
const GILLS = '#e9a6d4';
const SHADOW = '#8a5aa8';
const SPOTS = [
  [84, 42, 13, 9],
  [128, 48, 10, 8],
  [56, 68, 9, 7],
  [104, 68, 8, 5],
  [158, 74, 11, 8],
  [116, 25, 6, 4],
] as const;

const MOUTHS: Record<FighterPose, ReactElement> = {
  idle: (
    <>
      <path d="M76 141q22 6 42-5c-2 24-36 26-42 5Z" fill={THROAT} />
      <path d="M82 143l4 7 5-6m13-1 5 6 4-10" fill={WHITE} strokeWidth="1.5" />
    </>
  ),
  attack: (
    <>
      <path d="M74 140q22 2 44-3c2 36-44 36-44 3Z" fill={THROAT} />
      <ellipse cx="96" cy="158" rx="10" ry="4.5" fill={VENOM} stroke="none" />
      <path d="M80 141l5 9 5-9m13 0 5 8 5-10" fill={WHITE} strokeWidth="1.5" />
    </>
  ),
  hurt: <path d="M84 153q12-22 24 0Z" fill={THROAT} />,
  defeated: <path d="M80 149q4-6 8 0t8 0 8 0 8 0" fill="none" />,
};

/** A crooked twig with a will-o'-the-wisp at its tip. */
function Staff({ pose }: Posed): ReactElement {
  const turn = { idle: 0, attack: -16, hurt: 8, defeated: -28 }[pose];
  return (
    <g transform={`rotate(${turn} 42 156)`}>
      <Tube d="M46 184 38 146q-4-10-12-12" colour={WOOD} width={4} />
      {pose !== 'defeated' && (
        <Moving motion="swell" seconds={0.5} pivot={[25, 124]}>
          <circle cx="25" cy="120" r={pose === 'attack' ? 29 : 20} fill={VENOM} stroke="none" opacity=".35" />
          <path d="M25 134c-16 0-16-16-8-22q6-4 5-12c18 8 22 34 3 34Z" fill={VENOM} strokeWidth="2.5" />
          <circle cx="25" cy="124" r="5" fill={WHITE} stroke="none" />
        </Moving>
      )}
      <Tube d="M68 150q-12 10-26 6" colour={STEM[0]} width={8} />
    </g>
  );
}

function Cap(): ReactElement {
  return (
    <Moving motion="sway" seconds={1.7} pivot={[104, 104]}>
      <Solid
        d="M22 86C34 60 54 26 96 16c22-6 40-8 54 2q8 8 0 12-6-4-10 0c26 16 40 40 48 62 2 12-20 10-36 6-32-8-66-10-96-4-16 4-36 4-34-8Z"
        tones={CAP}
        depth={9}
      >
        {SPOTS.map(([cx, cy, rx, ry]) => (
          <ellipse key={cx} cx={cx} cy={cy} rx={rx} ry={ry} fill={VENOM} />
        ))}
        <Gloss d="M50 52q6-10 15-17" />
      </Solid>
      <path d="M158 99q5 6 3 14c-1 9 12 9 10 0q-2-7 3-12" fill={VENOM} strokeWidth="2.5" />
    </Moving>
  );
}

/** A toadstool sorcerer, grinning in the shade of its cap. */
export function Mushroom({ pose }: Posed): ReactElement {
  return (
    <>
      <Moving motion="breathe" seconds={0.85} pivot={[100, 186]}>
        <ellipse cx="105" cy="95" rx="70" ry="17" fill={GILLS} />
        <path d="M48 102l16-6m-2 11 10-7m88 4-16-7m2 10-8-7" stroke={SHADOW} strokeWidth="2" />
        <Staff pose={pose} />
        <path d="M70 188c-6-18 28-18 26 0ZM110 188c-2-18 32-18 26 0Z" fill={CAP[1]} />
        <Solid
          d="M72 84c0 26-12 44-12 66 0 24 20 30 44 30s44-6 44-30c0-22-12-40-12-66Z"
          tones={STEM}
          depth={8}
        >
          <path d="M60 80h90v30q-46-14-90 0" fill={SHADOW} opacity=".45" />
          <path d="M67 138h4m53-3h6" stroke={GILLS} strokeWidth="8" />
          <path d="M56 160l12 8 8-3 10 7 10-4 10 5 10-6 10 3 8-8 16-4v30H56" fill={CAP[0]} />
        </Solid>
        <Tube d="M142 138q18 6 8 20" colour={STEM[0]} width={7} />
        <Eye pose={pose} x={80} y={121} radius={12} side="left" iris={VENOM} lid={SHADOW} />
        <Eye pose={pose} x={112} y={119} radius={13.5} side="right" iris={VENOM} lid={SHADOW} />
        {MOUTHS[pose]}
        <Cap />
      </Moving>
      <Moving motion="rise" seconds={2.6}>
        <g stroke="none">
          <Sparkle x={26} y={44} scale={0.8} fill={CAP[0]} />
          <Sparkle x={180} y={42} scale={0.7} fill={CAP[0]} />
          <path d="M40 28h0m142 112h0m-10 20h0" stroke={VENOM} strokeWidth="7" />
        </g>
      </Moving>
    </>
  );
}
