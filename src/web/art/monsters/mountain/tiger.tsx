import type { ReactElement } from 'react';
import { PAPER, GOLD, WHITE, ROSE, WOOD } from '../../palette.ts';
import { LINE } from '../../mascot/look.ts';
import { Moving } from '../../parts/moving.tsx';
import { oval, puff } from '../../parts/shapes.ts';
import { Line, Solid, type Tones, Tube } from '../../parts/solid.tsx';
import { Mirrored, Paw, Standing, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import type { Posed } from '../look.ts';

const COAT: Tones = ['#ffb347', '#e8872e'];
const TAIL = 'M150 172c44 4 36-44 22-66s6-44 16-28';
/** The goggle-eyed tiger of folk paintings, from the days when tigers smoked long pipes. */
export function Tiger({ pose }: Posed): ReactElement {
  return (
    <Standing>
      <Moving motion="sway" seconds={1} pivot={[150, 172]}>
        <Tube d={TAIL} colour={COAT[0]} width={12} />
        <path d={TAIL} fill="none" strokeWidth="12" strokeDasharray="5 11" strokeLinecap="butt" />
      </Moving>
      <Solid d="M56 100l60-12c36 16 56 60 44 96H62Z" tones={COAT} depth={10}>
        <path d={puff(78, 126, 20, 34, 10)} fill={PAPER} />
        <path d="M136 100l-22 18 30-8ZM152 120l-26 14 32-2ZM164 146l-26 8 28 4Z" fill={LINE} />
      </Solid>
      <Paw x={144} y={186} scale={1.1} fill={PAPER} />
      <Tube d="M106 138l-2 36" colour={COAT[0]} width={19} />
      <Line d="M98 148h9m-9 10h9" width={4} />
      <Paw x={103} y={186} fill={PAPER} />
      <Swing pose={pose} x={62} y={128} by={85}>
        <Tube d="M62 128l-4 46" colour={COAT[0]} width={19} />
        <Line d="M52 148h9m-10 10h9" width={4} />
        <Paw x={57} y={186} fill={PAPER} />
      </Swing>
      <Mirrored x={79}>
        <path d={oval(44, 40, 14)} fill={COAT[0]} />
        <path d={oval(45, 41, 6)} fill={PAPER} stroke="none" />
      </Mirrored>
      <Solid d="M32 70c2-50 92-50 94 0l8 14-8 2 4 12-10 1c-16 26-68 26-82 0l-10-1 4-12-8-2Z" tones={COAT}>
        <path d={oval(75, 104, 34, 22)} fill={PAPER} />
        <Line
          d="M66 39h22m-19 7h16m-14 7h12M77 39v14M30 76l12 4m-8 10 9-1m83-13-13 4m11 10-11-1"
          colour={LINE}
          width={3.5}
        />
      </Solid>
      <Eyes pose={pose} x={76} y={69} spread={20} radius={13} iris="#fff07a" brows={WHITE} />
      <Mouth pose={pose} x={75} y={96} scale={1.15} teeth="grin" />
      <path d="M66 82q8-4 16 0l-8 9Z" fill={ROSE} strokeWidth="2.5" />
      <Line d="M46 94l-26-2m84 2 26 4" colour={WHITE} width={2} />
      <Tube d="M56 100L12 124v-7" colour={WOOD} width={2} />
      <path d="M6 110h12l-2 9H8Z" fill={GOLD} strokeWidth="2" />
      <Moving motion="rise" seconds={2.4}>
        <Line d="M12 102q-8-6 0-12t0-12" colour={WHITE} />
      </Moving>
    </Standing>
  );
}
