import type { ErrorCode } from '../../api/errors.ts';
import type { RunLog } from '../../rules/runs/log.ts';
import { RULES_VERSION, type RunPlan } from '../../rules/runs/plan.ts';
import { type AnyEngine, replayInSteps, type Refusal } from '../../rules/runs/replay.ts';
import type { RunSummary } from '../../rules/runs/summary.ts';
import { LIMITS } from '../../rules/runs/tuning.ts';
import { ApiError } from '../api-error.ts';
import { inSlices } from '../in-slices.ts';

/** The page's clock and the server's may drift apart by this much during a run. */
export const CLOCK_TOLERANCE_MS = 2_000;

export const REFUSALS: Record<Refusal, [ErrorCode, string]> = {
  unsupported_version: [
    'run_version_unsupported',
    `The run was played under other rules than this server's, which are version ${RULES_VERSION}.`,
  ],
  too_long: [
    'run_too_long',
    `A log holds at most ${LIMITS.runMs / 60_000} minutes, ${LIMITS.inputs} inputs, ${LIMITS.textLength} characters an input and ${LIMITS.textInAll} in all.`,
  ],
  malformed: ['run_malformed', 'The inputs are out of order, or the run does not end when the log says.'],
  too_fast: ['run_too_fast', `The log is faster than ${LIMITS.keysPerMinute} keys a minute.`],
  longer_than_elapsed: [
    'run_longer_than_elapsed',
    'The log is longer than the time since the run was issued.',
  ],
};

/** Replays a log, or throws the reason why it is refused. */
export async function verifyLog(
  plan: RunPlan,
  log: RunLog,
  elapsedMs: number,
  engine?: AnyEngine,
): Promise<RunSummary> {
  const replay = await inSlices(replayInSteps(plan, log, elapsedMs + CLOCK_TOLERANCE_MS, engine));
  if (replay.refusal !== null) throw new ApiError(...REFUSALS[replay.refusal]);
  return replay.summary;
}
