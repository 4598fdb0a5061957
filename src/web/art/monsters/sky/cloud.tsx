import type { ReactElement } from 'react';
import { INDIGO } from '../../palette.ts';
import { Moving } from '../../parts/moving.tsx';
import { Line, Solid, type Tones } from '../../parts/solid.tsx';
import { Floating, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import type { Posed } from '../look.ts';
import { Bolt } from '../magic.tsx';

const VAPOUR: Tones = ['#7b7fae', '#535685'];
/** An ink-black storm cloud, curled as in old paintings. */
export function StormCloud({ pose }: Posed): ReactElement {
  return (
    <Floating>
      <Moving motion="glow" seconds={0.5}>
        <Line d="M78 148l-6 16m28-12-8 24m30-26-5 14m40-22-6 18m-12 10-3 9" colour="#bfeaff" width={4} />
      </Moving>
      <Swing pose={pose} x={56} y={120} by={50}>
        <Bolt x={48} y={122} scale={1.25} turn={10} />
      </Swing>
      <Bolt x={136} y={128} scale={0.8} turn={-14} />
      <Solid
        d="M38 134C2 134 2 88 32 86c-8-32 24-46 42-32 12-32 62-26 66 6 26-4 40 22 26 42q16 8 30-6c2 30-22 40-44 36-12 16-34 14-44 6-16 12-50 14-70-4Z"
        tones={VAPOUR}
        depth={11}
      >
        <Line
          d="M140 60c-20 4-18 28-2 26 10-2 6-14 0-11M32 86c-12 16 2 30 12 22M152 132c-18-4-16-24-2-22M74 54q10 6 8 16"
          colour="#b9bde6"
        />
      </Solid>
      <Eyes pose={pose} x={88} y={94} spread={21} radius={12} iris="#ffe95c" brows={INDIGO} />
      <Mouth pose={pose} x={88} y={116} scale={0.85} teeth="grin" />
    </Floating>
  );
}
