import type { Localized } from '../language.ts';

/** Each is read from what the game already keeps, so past work counts. None depends on playing every day. */
export const MEASURES = [
  'words',
  'heard',
  'grammar',
  'lessons',
  'speed',
  'days',
  'bosses',
  'chapters',
] as const;

export type Measure = (typeof MEASURES)[number];

export interface Achievement {
  /** Stored in the ledger, so it never changes. */
  readonly key: string;
  readonly measure: Measure;
  readonly goal: number;
  /** From 0 to 3. It sets the reward. */
  readonly rank: number;
  readonly title: Localized;
}
