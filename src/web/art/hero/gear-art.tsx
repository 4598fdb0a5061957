import type { ReactElement } from 'react';
import type { GearEntry } from '../../../content/gear/entry.ts';
import { OUTLINE, Solid } from '../parts/solid.tsx';
import { ARMOURS } from './armours.tsx';
import { Charm } from './charms.tsx';
import { GearWeapon, WEAPON_DRAWINGS } from './gear-weapons.tsx';
import { PAINTS } from './look.ts';

function Framed({ piece }: { piece: GearEntry }): ReactElement {
  if (piece.slot === 'charm') return <Charm piece={piece} scale={2.2} />;
  if (piece.slot === 'armour') {
    const { front, back, hasSleeves } = ARMOURS[piece.shape];
    const paint = PAINTS[piece.palette];
    return (
      <g transform={`scale(${back ? 0.68 : hasSleeves ? 0.95 : 1.15}) translate(0 -27)`}>
        {back?.(paint)}
        {hasSleeves && (
          <Solid d="M-16-2-48 20l12 19L0 20l37 19 12-19L18-2 1 6Z" tones={paint.tones} depth={4} />
        )}
        {front(paint)}
      </g>
    );
  }
  const [x, y, size] = WEAPON_DRAWINGS[piece.shape].frame;
  return (
    <g transform={`rotate(35) scale(${96 / size}) translate(${-x} ${-y})`}>
      <GearWeapon piece={piece} />
    </g>
  );
}

/** A piece of gear by itself. It fills a square. */
export function GearArt({ piece, className }: { piece: GearEntry; className?: string }): ReactElement {
  return (
    <svg className={className} viewBox="-50 -50 100 100" aria-hidden="true" {...OUTLINE}>
      <Framed piece={piece} />
    </svg>
  );
}
