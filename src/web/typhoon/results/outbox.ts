import type { RunOutcome } from '../../../api/runs.ts';
import type { RunLog } from '../../../rules/typhoon/log.ts';
import { call, currentPlayer } from '../../api/client.ts';
import { refresh, showCharacter } from '../../api/queries.ts';
import { ApiError } from '../../api/request.ts';
import { readStored, removeStored, storedKeys, writeStored } from '../../ui/storage.ts';
import { createStore, type Store } from '../../ui/store.ts';

export type Delivery =
  | { readonly state: 'sending' }
  /** `isSafe` is false when the browser could not store it, so that it would not outlive the page. */
  | { readonly state: 'waiting'; readonly isSafe: boolean }
  | { readonly state: 'delivered'; readonly outcome: RunOutcome }
  | { readonly state: 'refused'; readonly error: ApiError };

/** What has become of each result that this page has handled, by run. */
export const deliveries: Store<Readonly<Record<string, Delivery>>> = createStore({});

const unsafe = new Set<string>();

/** One key a result, so that two tabs never write over each other, under the player that it belongs to. */
function prefixOf(playerId: string): string {
  return `outbox:${playerId}:`;
}

function report(runId: string, delivery: Delivery): Delivery {
  deliveries.set({ ...deliveries.get(), [runId]: delivery });
  return delivery;
}

async function deliver(playerId: string, runId: string): Promise<Delivery> {
  const key = prefixOf(playerId) + runId;
  report(runId, { state: 'sending' });
  try {
    const outcome = await call('POST /api/app/runs/:id/result', {
      params: { id: runId },
      body: readStored(key) as RunLog,
    });
    removeStored(key);
    showCharacter(outcome.character);
    refresh('GET /api/app/bests');
    refresh('GET /api/app/review');
    refresh('GET /api/app/progress');
    return report(runId, { state: 'delivered', outcome });
  } catch (error) {
    // The run is unknown to someone else's session, but its own player may come back.
    const mayBeAnothers =
      error instanceof ApiError && error.code === 'run_not_found' && !(await isStillPlaying(playerId));
    if (!(error instanceof ApiError) || error.isTemporary || mayBeAnothers) {
      return report(runId, { state: 'waiting', isSafe: !unsafe.has(runId) });
    }
    removeStored(key);
    return report(runId, { state: 'refused', error });
  }
}

async function isStillPlaying(playerId: string): Promise<boolean> {
  return (await currentPlayer({ recheck: true }).catch(() => null))?.id === playerId;
}

/** Stores a result before sending it, so that closing the page loses nothing. */
export function postResult(playerId: string, runId: string, log: RunLog): void {
  if (!writeStored(prefixOf(playerId) + runId, log)) unsafe.add(runId);
  void deliver(playerId, runId);
}

export function discardWaitingResults(playerId: string): void {
  storedKeys(prefixOf(playerId)).forEach(removeStored);
}

/** Sends the current player's waiting results, and returns what became of each. */
export async function sendWaitingResults(): Promise<Delivery[]> {
  if (storedKeys('outbox:').length === 0) return [];
  const player = await currentPlayer().catch(() => null);
  if (!player) return [];
  const prefix = prefixOf(player.id);
  const sent: Delivery[] = [];
  for (const key of storedKeys(prefix)) {
    const runId = key.slice(prefix.length);
    const isUnderWay = deliveries.get()[runId]?.state === 'sending';
    if (!isUnderWay && readStored(key) !== null) sent.push(await deliver(player.id, runId));
  }
  return sent;
}
