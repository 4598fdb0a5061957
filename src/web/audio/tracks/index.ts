import { battle } from './battle.ts';
import { bossTracks } from './bosses.ts';
import { duel } from './duel.ts';
import { solo } from './solo.ts';

/** Every track, for the gallery and the tests. A page imports only those that it plays. */
export const tracks = { solo, duel, battle, ...bossTracks };

export type TrackName = keyof typeof tracks;
