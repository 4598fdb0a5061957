import type { ReactElement } from 'react';
import { Hanok, HOUSE_COLOURS } from '../parts/hanok.tsx';

export function InnArt({ className }: { className?: string }): ReactElement {
  return (
    <svg className={className} viewBox="0 0 400 300" aria-hidden="true">
      <Hanok bays={4} colours={HOUSE_COLOURS} x={200} y={230} scale={2.4} />
    </svg>
  );
}
