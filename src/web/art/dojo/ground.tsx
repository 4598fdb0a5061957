import type { ReactElement } from 'react';

/** The floor that blocks land on. It fills its parent. */
export function GroundArt(): ReactElement {
  return (
    <div
      aria-hidden="true"
      style={{
        width: '100%',
        height: '100%',
        background: 'linear-gradient(#d99a55 12px, #12968f 0 24px, #565a80 0)',
      }}
    />
  );
}
