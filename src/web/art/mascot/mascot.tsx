import type { ReactElement } from 'react';

export type MascotMood = 'happy' | 'cheer' | 'sad' | 'think' | 'sleep';

/** The tiger cub, in a square. */
export function Mascot({ mood, className }: { mood: MascotMood; className?: string }): ReactElement {
  return (
    <svg className={className} data-mood={mood} viewBox="0 0 200 200" aria-hidden="true">
      <circle cx="100" cy="100" r="70" fill="#ffa53a" />
    </svg>
  );
}
