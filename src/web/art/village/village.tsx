import type { ReactElement } from 'react';

/** The backdrop of the menus. It fills its positioned parent. */
export function Village(): ReactElement {
  return (
    <div
      aria-hidden="true"
      style={{ position: 'absolute', inset: 0, background: 'linear-gradient(#55bdf0, #d9f6ee)' }}
    />
  );
}
