import { useEffect, useState } from 'react';

/** Gives the focus back to what opened a dialog. The browser does not, for one that is removed while open. */
export function useReturnFocus(): void {
  const [opener] = useState(document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
    [opener],
  );
}
