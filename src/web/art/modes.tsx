import type { ReactElement } from 'react';

export type ArtMode = 'scribe' | 'interpreter' | 'translator';

/** The 4:3 illustration of a mode card. */
export function ModeArt({ mode, className }: { mode: ArtMode; className?: string }): ReactElement {
  return (
    <svg className={className} data-mode={mode} viewBox="0 0 240 180" aria-hidden="true">
      <rect width="240" height="180" fill="#7fdcc0" />
    </svg>
  );
}
