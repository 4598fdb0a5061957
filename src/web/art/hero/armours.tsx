import type { ReactElement } from 'react';
import type { ArmourShape } from '../../../content/gear/entry.ts';
import { Moving } from '../parts/moving.tsx';
import { Solid, Tube } from '../parts/solid.tsx';
import { LINEN, type Paint } from './look.ts';

/** Drawn over any outfit, from the neck at the origin. */
interface Armour {
  front: (paint: Paint) => ReactElement;
  back?: (paint: Paint) => ReactElement;
  hasSleeves?: boolean;
}

const CUIRASS = 'M-19-2Q-25 20-30 46q30 12 61 0Q26 20 21-2 1 12-19-2Z';
const LONG = 'M-18-2Q-26 26-35 57q35 12 70 0Q27 26 20-2 1 14-18-2Z';

export const ARMOURS: Record<ArmourShape, Armour> = {
  vest: {
    front: ({ tones, trim }) => (
      <>
        <Solid d="M-19-2Q-25 18-27 38l22 5 6-6 6 6 21-5Q26 18 21-2H12L1 15-10-2Z" tones={tones} depth={5} />
        <path d="M1 15v22" strokeWidth="2" />
        <path d="M7 20h.1M7 29h.1M14 31h7" stroke={trim} strokeWidth="4" />
      </>
    ),
  },
  coat: {
    front: ({ tones, trim }) => (
      <>
        <Solid d={LONG} tones={tones} depth={6}>
          <path d="M17 0 2 20l-3 46M-36 55q36 12 72 0" fill="none" stroke={trim} strokeWidth="4.5" />
        </Solid>
        <Tube d="M-22 24q22 6 46 0M10 27l3 16" colour={trim} width={2} />
      </>
    ),
    hasSleeves: true,
  },
  fur: {
    front: ({ tones }) => (
      <>
        <Solid d={LONG} tones={tones} depth={6}>
          <path d="M-12 24l3 6m18-8 3 6m-9 6 2 6m12 0 3 6" stroke={tones[1]} strokeWidth="2.5" />
        </Solid>
        <path
          d="M-24-4q-8 10 2 13 2 8 12 6 10 8 20 0 11 2 13-6 10-3 2-13ZM-34 49q-8 9 3 12 6 7 15 3 8 6 16 1 9 5 17-1 9 4 15-3 10-3 2-12-34 11-68 0Z"
          fill={LINEN[0]}
          strokeWidth="2.5"
        />
      </>
    ),
    hasSleeves: true,
  },
  scales: {
    front: ({ tones, trim }) => (
      <Solid d={CUIRASS} tones={tones} depth={5}>
        {[10, 19, 28, 37].map((y, row) => (
          <path
            key={y}
            d={`M${-35 + (row % 2) * 5} ${y}${'a5 6 0 0 0 10 0'.repeat(7)}`}
            fill="none"
            stroke={trim}
            strokeWidth="1.6"
          />
        ))}
      </Solid>
    ),
  },
  plates: {
    front: ({ tones, trim }) => (
      <>
        <Solid d={CUIRASS} tones={tones} depth={5} />
        <path d="M-25 29q26 8 52 0M-28 38q29 9 57 0M-9 33v17M11 33v17" fill="none" strokeWidth="2" />
        <circle cx="2" cy="19" r="7" fill={trim} strokeWidth="2.5" />
        <path d="M-15 0q-20-4-21 17l20-3ZM18 0q20-4 21 17l-20-3Z" fill={tones[0]} strokeWidth="2.5" />
      </>
    ),
  },
  cape: {
    back: ({ tones }) => (
      <Moving motion="sway" seconds={1.6}>
        <Solid d="M-16-2Q-50 14-62 60q16-4 24 6 30-10 74-4Q34 24 18-2Z" tones={tones} />
      </Moving>
    ),
    front: ({ tones, trim }) => (
      <>
        <path d="M-21-3-27 16Q-8 18 2 9q10 9 27 7L23-3Z" fill={tones[0]} strokeWidth="2.5" />
        <circle cx="2" cy="11" r="5" fill={trim} strokeWidth="2.5" />
      </>
    ),
  },
  wings: {
    back: ({ tones }) => (
      <Moving motion="breathe" seconds={0.9} pivot={[0, 20]}>
        {[1, -1].map((side) => (
          <g key={side} transform={`scale(${side} 1)`}>
            <Solid d="M10 14Q40-16 72-14q-2 16-14 20 8 4 6 8-8 10-20 8 4 14-30 16Z" tones={tones} depth={5} />
          </g>
        ))}
      </Moving>
    ),
    front: ({ tones, trim }) => (
      <>
        <Solid
          d="M-18-2Q-26 26-34 54l14-3 8 10 13-8 12 8 9-10 13 3Q27 26 20-2 1 14-18-2Z"
          tones={tones}
          depth={5}
        />
        <Tube d="M-22 22q22 10 46 0" colour={trim} width={2.5} />
      </>
    ),
    hasSleeves: true,
  },
};
