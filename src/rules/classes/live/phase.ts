import { ROUND } from './tuning.ts';

/** `collecting`: it has ended, and the last results are on their way. */
export const ROUND_PHASES = ['open', 'collecting', 'over'] as const;
export type RoundPhase = (typeof ROUND_PHASES)[number];

export function phaseOf(endsAt: number, now: number, isResultAwaited: boolean): RoundPhase {
  if (now < endsAt) return 'open';
  return isResultAwaited && now < endsAt + ROUND.collectMs ? 'collecting' : 'over';
}
