import { duel } from './duel.ts';
import { solo } from './solo.ts';

export const tracks = { solo, duel };

export type TrackName = keyof typeof tracks;
