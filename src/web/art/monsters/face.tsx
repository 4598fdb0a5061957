import type { ComponentProps, ReactElement } from 'react';
import { WHITE } from '../palette.ts';
import { place, type Placement } from '../parts/place.ts';
import { oval } from '../parts/shapes.ts';
import { Tube } from '../parts/solid.tsx';
import { Mirrored } from './body.tsx';
import { Eye } from './eye.tsx';
import { type Posed, THROAT, TONGUE } from './look.ts';

interface EyesProps extends Omit<ComponentProps<typeof Eye>, 'side'> {
  /** From the middle of the face to the middle of an eye. */
  spread: number;
  /** The colour of thick eyebrows, if it has any. */
  brows?: string;
}

/** Both eyes of a face turned a little to the left, which makes the far one smaller. */
export function Eyes({ spread, brows, ...eye }: EyesProps): ReactElement {
  const { pose, x, y, radius } = eye;
  const frown = { idle: 0.45, attack: 0.7, hurt: -0.3, defeated: -0.2 }[pose] * radius;
  const brow = `M${x - spread - radius} ${y - radius * 1.15 - frown / 2}l${radius * 1.9} ${frown}`;
  return (
    <>
      <Eye {...eye} side="left" x={x - spread} radius={radius * 0.9} />
      <Eye {...eye} side="right" x={x + spread} />
      {brows && (
        <Mirrored x={x}>
          <Tube d={brow} colour={brows} width={radius * 0.3} />
        </Mirrored>
      )}
    </>
  );
}

const LIPS = {
  idle: 'M-20-2q20 8 40 0',
  attack: 'M-20-3q20 6 40 0c2 34-42 34-40 0Z',
  hurt: 'M-15 10c2-18 28-18 30 0q-15-5-30 0Z',
  defeated: 'M-18 4q9-6 18-2t18 0',
};
const GRIN = 'M-22-4q22 8 44 0c-2 24-42 24-44 0Z';
const TEETH = {
  fangs: 'M-15 0l4 10 5-8ZM15 0l-4 10-5-8Z',
  buck: 'M-6 2v12h6V2v12h6V2Z',
  grin: 'M-19-2l2 8q17 6 34 0l2-8q-19 5-38 0ZM-9 0v8m9-7v8m9-9v8',
  none: '',
};

/** A mouth, 40 units wide, that roars, winces and lolls its tongue. */
export function Mouth({
  pose,
  teeth = 'fangs',
  ...at
}: Posed & Placement & { teeth?: keyof typeof TEETH }): ReactElement {
  const isGrinning = pose === 'idle' && teeth === 'grin';
  const isOpen = isGrinning || pose === 'attack' || pose === 'hurt';
  const width = 3 / (at.scale ?? 1);
  return (
    <g transform={place(at)} strokeWidth={width}>
      {pose === 'defeated' && <path d="M-2 2v10a7 7 0 0 0 14 0V3" fill={TONGUE} />}
      <path d={isGrinning ? GRIN : LIPS[pose]} fill={isOpen ? THROAT : 'none'} />
      {pose === 'attack' && <path d={oval(0, 17, 9, 4)} fill={TONGUE} stroke="none" />}
      {(pose === 'idle' || pose === 'attack') && (
        <path d={TEETH[teeth]} fill={WHITE} strokeWidth={width * 0.6} />
      )}
    </g>
  );
}

/** A beak, 36 units long, that points left from the origin and opens to cry. */
export function Beak({ pose, fill, ...at }: Posed & Placement & { fill: string }): ReactElement {
  return (
    <g transform={place(at)} fill={fill}>
      <path d="M4 0h-32Q-12 12 4 9Z" transform={`rotate(${pose === 'idle' ? -4 : -30})`} />
      <path d="M4 2h-40Q-20-14 2-11Z" />
    </g>
  );
}
