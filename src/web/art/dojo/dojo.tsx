import type { ReactElement } from 'react';

/** The backdrop of the typing field. It fills its positioned parent. */
export function Dojo({ tier }: { tier: number }): ReactElement {
  return (
    <div
      aria-hidden="true"
      data-tier={tier}
      style={{ position: 'absolute', inset: 0, background: 'linear-gradient(#5b5aa8, #b87c9c)' }}
    />
  );
}
