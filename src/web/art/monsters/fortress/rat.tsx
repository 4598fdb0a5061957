import type { ReactElement } from 'react';
import { INK, VERMILION, WHITE, ROSE, WOOD } from '../../palette.ts';
import { Moving } from '../../parts/moving.tsx';
import { oval } from '../../parts/shapes.ts';
import { Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Mirrored, Paw, Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import type { Posed } from '../look.ts';

const FUR: Tones = ['#b3a9bd', '#877d9a'];
const PINK = '#f7b0b4';
/** It has taken a gentleman's coat and his face, but the disguise has slipped. */
export function Rat({ pose }: Posed): ReactElement {
  return (
    <Standing>
      <Moving motion="sway" seconds={0.8} pivot={[130, 172]}>
        <Tube d="M130 172c50 10 62-20 44-40s-2-40 12-34" colour={PINK} width={5} />
      </Moving>
      <Paw x={78} y={186} scale={0.85} fill={PINK} />
      <Paw x={122} y={186} scale={0.85} fill={PINK} />
      <Solid
        d="M72 106h44c18 18 28 44 28 68q-44 10-86 0c0-24 4-50 14-68Z"
        tones={['#6f9be8', '#4a6fc4']}
        depth={9}
      >
        <Line d="M110 108l-24 28" colour={WHITE} width={6} />
        <Line d="M60 142q40 8 80 0m-52 4-4 20m4-20 6 18" colour={VERMILION} width={4} />
      </Solid>
      <Swing pose={pose} x={74} y={126} by={-30}>
        <Tube d="M36 146L24 112" colour={WOOD} width={3} />
        <path d={oval(21, 124, 18, 21)} fill="#ffdcb0" />
        <path d="M4 118c0-22 34-22 34 0q-17-12-34 0ZM17 102a5 5 0 1 1 8 0" fill={INK} />
        <Line d="M11 124q3-3 6 0m8 0q3-3 6 0m-16 9q6 6 12 0" width={2} />
        <Tube d="M74 126l-26 24" colour="#6f9be8" width={14} />
        <path d={oval(38, 152, 8)} fill={PINK} />
      </Swing>
      <Mirrored x={92}>
        <path d={oval(60, 46, 22)} fill={FUR[0]} />
        <path d={oval(61, 47, 14)} fill={PINK} stroke="none" />
      </Mirrored>
      <Solid d="M58 70c10-32 70-28 70 12 0 28-30 34-52 28Q50 104 36 88Z" tones={FUR} />
      <Eyes pose={pose} x={86} y={72} spread={15} radius={10} iris="#ffd9d0" lid={FUR[1]} />
      <Mouth pose={pose} x={72} y={98} scale={0.8} teeth="buck" />
      <path d={oval(38, 87, 7, 6)} fill={ROSE} />
      <Line d="M96 92l38-4m-38 9 36 6M48 78L32 66" width={1.8} />
    </Standing>
  );
}
