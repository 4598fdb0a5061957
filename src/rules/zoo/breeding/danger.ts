import type { Random } from '../../random.ts';
import { CATASTROPHE, DANGER, SPILL_DELAY_MS } from './tuning.ts';

export const INCIDENTS = ['spill', 'catastrophe'] as const;

export type Incident = (typeof INCIDENTS)[number];

/** Two instants are all that a laboratory remembers. Each is null until it first applies. */
export interface Laboratory {
  /** When its danger is back to 0, if nobody works there meanwhile. */
  readonly calmAt: number | null;
  readonly closedUntil: number | null;
}

export function dangerAt({ calmAt }: Pick<Laboratory, 'calmAt'>, now: number): number {
  return Math.min(DANGER.max, Math.max(0, Math.ceil(((calmAt ?? now) - now) / DANGER.pointMs)));
}

export function risksCatastrophe(laboratory: Laboratory, now: number): boolean {
  const isRebuilt = laboratory.closedUntil !== null && now < laboratory.closedUntil + CATASTROPHE.safeMs;
  return !isRebuilt && dangerAt(laboratory, now) >= CATASTROPHE.fromDanger;
}

export interface Start {
  readonly laboratory: Laboratory;
  readonly incident: Incident | null;
  readonly readyAt: number;
}

/** Begins work in an open laboratory. The danger shown beforehand is the percent chance of an incident. */
export function startWork(before: Laboratory, now: number, durationMs: number, random: Random): Start {
  const readyAt = now + durationMs;
  const raised = Math.max(before.calmAt ?? now, now) + DANGER.perWork * DANGER.pointMs;
  const laboratory = { ...before, calmAt: Math.min(raised, now + DANGER.max * DANGER.pointMs) };
  if (random.below(DANGER.max) >= dangerAt(before, now)) return { laboratory, incident: null, readyAt };
  if (!risksCatastrophe(before, now) || !random.chance(CATASTROPHE.perMille))
    return { laboratory, incident: 'spill', readyAt: readyAt + SPILL_DELAY_MS };
  return {
    laboratory: { calmAt: now, closedUntil: now + CATASTROPHE.closedMs },
    incident: 'catastrophe',
    readyAt: readyAt + CATASTROPHE.closedMs,
  };
}
