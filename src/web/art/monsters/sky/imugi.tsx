import type { ReactElement } from 'react';
import { PAPER, VERMILION, GOLD, WHITE, MINT } from '../../palette.ts';
import { Cloud } from '../../parts/nature.tsx';
import { Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Floating, Mirrored, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { IRON, type Phased } from '../look.ts';
import { Aura, Flame, Pearl } from '../magic.tsx';

const SCALES: Tones = ['#4f6fd0', '#354a9e'];
const DRAGON_SCALES: Tones = ['#35c2b0', '#1f8f96'];
const COILS = 'M96 54c50-10 58 40 14 58S44 168 104 168s84-26 72-58';
/** A serpent a thousand years old, with the pearl that will make it a dragon. It grows horns, then a mane of gold. */
export function Imugi({ pose, phase }: Phased): ReactElement {
  const scales = phase > 1 ? DRAGON_SCALES : SCALES;
  const fins = phase > 1 ? GOLD : MINT;
  return (
    <>
      <Aura phase={phase} colour={GOLD} />
      <Floating>
        <Flame x={176} y={108} scale={1.15} tones={[PAPER, fins]} />
        <path
          d="M100 40l18-18 4 16 22-8-4 18 20 4-12 14 14 14-18 4 4 18-20-4ZM66 118l-22 2 10 12-18 12 16 6-6 18 20-2Z"
          fill={fins}
        />
        <Tube d={COILS} colour={scales[1]} width={30} />
        <g transform="translate(-2 -3)">
          <Line d={COILS} colour={scales[0]} width={21} />
        </g>
        <path d={COILS} fill="none" stroke={fins} strokeWidth="7" strokeDasharray="0 15" />
        <Swing pose={pose} x={100} y={60} by={-12}>
          <Mirrored x={72}>
            <Tube
              d={phase > 0 ? 'M56 34Q44 20 46 2m2 17-14-4m12-4 10-7' : 'M56 34l-5-12'}
              colour={PAPER}
              width={5}
            />
            <path d="M44 44L22 36l8 14-10 8 22 6Z" fill={fins} />
          </Mirrored>
          <Solid d="M38 50c4-32 68-34 72 4 2 28-22 40-52 40-24 0-40-6-40-20q2-14 20-24Z" tones={scales}>
            <path d="M14 78q40 12 90-4v24H14" fill={PAPER} />
            <path d="M70 28l6 8-6 8-6-8Z" fill={fins} />
          </Solid>
          <Eyes pose={pose} x={68} y={53} spread={18} radius={11} iris={GOLD} pupil="slit" lid={scales[1]} />
          <Line d="M30 68l3 2m13-1 3-1" width={4} />
          <Mouth pose={pose} x={52} y={80} scale={1.25} />
          <Tube d="M22 76C4 74 12 56 2 52m82 28q14 2 12 18" colour={GOLD} width={2} />
        </Swing>
        <Flame x={26} y={136} scale={1 + phase * 0.15} tones={[GOLD, VERMILION]} />
        <Pearl x={26} y={126} scale={1.2} fill="#fff3c4" />
      </Floating>
      <Cloud x={56} y={192} scale={0.48} fill={WHITE} curl={IRON[0]} flip />
      <Cloud x={150} y={193} scale={0.44} fill={WHITE} curl={IRON[0]} />
    </>
  );
}
