// A fighter's moves. They change only transform and opacity, so that nothing is painted again while they play.
import type { FighterPose } from '../../art/parts/fighter.tsx';

export interface Move {
  readonly pose: FighterPose;
  readonly ms: number;
  readonly frames: Keyframe[];
}

/** `ahead` and `up` are percentages of the fighter's size. The style sheet says which way is ahead. */
function frame(offset: number, ahead: number | 'contact', up = 0, turn = 0, scale = '1'): Keyframe {
  const distance = ahead === 'contact' ? 'var(--reach)' : `${ahead}%`;
  const translate = `translate(calc(var(--ahead) * ${distance}), ${-up}%)`;
  const transform = `${translate} rotate(calc(var(--ahead) * ${turn}deg)) scale(${scale})`;
  return { offset, transform, easing: 'ease-out' };
}

function move(pose: FighterPose, ms: number, ...frames: Keyframe[]): Move {
  return { pose, ms, frames: [frame(0, 0), ...frames, frame(1, 0)] };
}

/** A blow arrives about 110 ms after its word. Both fighters then hold still for an instant, which gives it weight. */
export const MOVES = {
  dash: move(
    'attack',
    560,
    frame(0.2, 'contact', 2, 6),
    frame(0.4, 'contact', 2, 6),
    frame(0.75, 12, 12, -5),
  ),
  shoot: move('attack', 380, frame(0.2, 10, 2, 5, '1.05, 0.97'), frame(0.5, -4)),
  reel: move(
    'hurt',
    560,
    { ...frame(0.19, 0), opacity: 1 },
    { ...frame(0.2, -3, 0, 0, '0.9, 1.06'), opacity: 0.55 },
    { ...frame(0.36, -3, 0, 0, '0.9, 1.06'), opacity: 1 },
    frame(0.55, -15, 3, -8),
  ),
  stagger: move(
    'hurt',
    850,
    { ...frame(0.12, 0), opacity: 1 },
    { ...frame(0.13, -4, 0, 0, '0.82, 1.1'), opacity: 0.45 },
    { ...frame(0.32, -4, 0, 0, '0.82, 1.1'), opacity: 1 },
    frame(0.5, -26, 16, -18),
    frame(0.72, -18, 0, -3, '1.1, 0.88'),
  ),
  brace: move('idle', 400, frame(0.27, 0), frame(0.45, -4, 0, 2, '1.04, 0.94')),
  leap: move(
    'idle',
    620,
    frame(0.2, -12, 42, -14),
    frame(0.5, -12, 46, -10),
    frame(0.85, 0, 0, 0, '1.06, 0.92'),
  ),
  hop: move('idle', 220, frame(0.4, 0, 7)),
  cheer: move('attack', 600, frame(0.3, 0, 16, 0, '0.96, 1.06'), frame(0.7, 0, 0, 0, '1.05, 0.94')),
  roar: move(
    'attack',
    1500,
    frame(0.1, -16, 6, -10),
    frame(0.3, -8, 0, 0, '1.1, 0.84'),
    ...[0.42, 0.5, 0.58, 0.66, 0.74].map((offset, shake) => frame(offset, 0, 4, shake % 2 ? 3 : -3, '1.18')),
  ),
} satisfies Record<string, Move>;

export type MoveName = keyof typeof MOVES;
