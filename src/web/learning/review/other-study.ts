import type { ReactNode } from 'react';

/** What a later feature adds to today's Review, after the words that are due. */
export interface OtherStudy {
  readonly due: number;
  readonly path: string;
  /** The words on a button that leads there. */
  readonly action: string;
  readonly card: (isMain: boolean) => ReactNode;
}
