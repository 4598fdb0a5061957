import type { ReactElement } from 'react';
import { Moving } from '../../parts/moving.tsx';
import { Solid } from '../../parts/solid.tsx';
import { Floating, Swing } from '../body.tsx';
import { Eyes, Mouth } from '../face.tsx';
import { BLUE_FIRE, type Posed } from '../look.ts';
import { Flame } from '../magic.tsx';

/** A dokkaebi's blue fire, with two sparks in tow. */
export function Wisp({ pose }: Posed): ReactElement {
  return (
    <Floating>
      <circle cx="98" cy="112" r="72" fill={BLUE_FIRE[1]} stroke="none" opacity=".2" />
      <Moving motion="sway" seconds={0.6} pivot={[98, 160]}>
        <Solid
          d="M96 166c-56 0-62-56-38-90l10 16C62 58 88 44 86 14c26 12 36 34 34 52q14-6 14-24c22 24 10 42 14 56l12-12c6 44-16 80-64 80Z"
          tones={[BLUE_FIRE[1], '#3f8fe6']}
          depth={9}
        >
          <path
            d="M92 160c-40 0-44-40-28-58l10 8c0-22 18-30 20-50 16 16 14 30 18 42l14-10c14 30 8 68-34 68Z"
            fill={BLUE_FIRE[0]}
          />
        </Solid>
      </Moving>
      <Eyes pose={pose} x={88} y={118} spread={18} radius={11} lid={BLUE_FIRE[1]} />
      <Mouth pose={pose} x={90} y={139} scale={0.75} teeth="grin" />
      <Swing pose={pose} x={90} y={150} by={28}>
        <Flame x={24} y={146} scale={0.8} tones={BLUE_FIRE} />
      </Swing>
      <Flame x={174} y={70} scale={0.65} tones={BLUE_FIRE} flip />
    </Floating>
  );
}
