import type { ReactElement } from 'react';
import { VERMILION, TEAL, GOLD, MINT } from '../../palette.ts';
import { LINE } from '../../mascot/look.ts';
import { place } from '../../parts/place.ts';
import { oval, puff } from '../../parts/shapes.ts';
import { Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Paw, Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { BRASS, type Posed } from '../look.ts';
import { Flame } from '../magic.tsx';

const STONE: Tones = ['#f0ead8', '#c4bba8'];
const CURL = 'M0 0a3 3 0 1 1 4 3 6 6 0 1 1 5-9';
const CURLS = [
  [30, 58],
  [24, 86],
  [36, 110],
  [116, 54],
  [124, 80],
  [114, 106],
  [168, 104],
  [172, 126],
] as const;
/** The palace's guardian: a scaly stone lion with a curled mane, one horn and a bell. */
export function Haetae({ pose }: Posed): ReactElement {
  return (
    <Standing>
      <path d={puff(168, 122, 19, 34, 9)} fill={TEAL} />
      <Solid d="M54 104l62-8c36 14 58 50 48 88H58Z" tones={STONE} depth={10}>
        <Line
          d="M120 124a6 6 0 0 0 12 0 6 6 0 0 0 12 0M124 138a6 6 0 0 0 12 0 6 6 0 0 0 12 0 6 6 0 0 0 12 0M130 152a6 6 0 0 0 12 0 6 6 0 0 0 12 0"
          colour="#9c937f"
          width={2.5}
        />
      </Solid>
      <Paw x={146} y={186} scale={1.2} fill={STONE[0]} />
      <Tube d="M106 144v28" colour={STONE[0]} width={21} />
      <Paw x={105} y={186} scale={1.1} fill={STONE[0]} />
      <Flame x={114} y={162} scale={0.6} turn={30} tones={[GOLD, VERMILION]} />
      <Swing pose={pose} x={58} y={130} by={80}>
        <Tube d="M58 130l-4 42" colour={STONE[0]} width={21} />
        <Paw x={53} y={186} scale={1.1} fill={STONE[0]} />
      </Swing>
      <Tube d="M48 122q30 22 64-2" colour={VERMILION} width={7} />
      <path d={puff(76, 78, 56, 46, 13)} fill={TEAL} />
      {CURLS.map(([x, y]) => (
        <path key={y} d={CURL} transform={place({ x, y })} fill="none" stroke={MINT} strokeWidth="2.5" />
      ))}
      <Solid d={oval(78, 142, 12)} tones={BRASS} depth={4}>
        <Line d="M66 140h24m-12 6v8" colour={LINE} width={2.5} />
      </Solid>
      <Solid d="M40 70c0-38 70-38 70 0 14 58-84 58-70 0Z" tones={STONE} />
      <Solid d="M66 48q-2-20 10-32 0 16 10 32-10 6-20 0Z" tones={BRASS} depth={3} />
      <Eyes pose={pose} x={73} y={68} spread={18} radius={12} brows={GOLD} />
      <Mouth pose={pose} x={73} y={94} scale={1.15} teeth={pose === 'attack' ? 'fangs' : 'grin'} />
      <path d="M60 86c-4-10 6-8 12-12 6 4 16 2 12 12q-12 5-24 0Z" fill={STONE[1]} />
      <Line d="M66 84h0m12 0h0" width={4} />
    </Standing>
  );
}
