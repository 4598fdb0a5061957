import type { CSSProperties } from 'react';

/** As few columns as keep the rows tall enough to be read on a projector. */
export function gridFor(count: number, mostRows: number): CSSProperties {
  const columns = Math.max(1, Math.min(5, Math.ceil(count / mostRows)));
  return { '--columns': columns, '--rows': Math.max(1, Math.ceil(count / columns)) } as CSSProperties;
}
