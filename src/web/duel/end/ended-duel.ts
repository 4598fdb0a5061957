import type { DuelReplay } from '../../../api/duel.ts';

/** A duel that is over, from its room or from storage. In its room, the results come a moment later. */
export interface EndedDuel extends Omit<DuelReplay, 'status' | 'endedAt' | 'results'> {
  readonly results: DuelReplay['results'] | null;
}
