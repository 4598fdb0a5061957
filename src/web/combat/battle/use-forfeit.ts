import { useEffect, useEffectEvent } from 'react';
import type { Losses } from '../../../rules/combat/aftermath.ts';
import { call } from '../../api/client.ts';
import { useAction } from '../../api/use-action.ts';
import { sendWaitingResults } from '../../runs/results/outbox.ts';

/**
 * Settles a battle that never sent its result, and returns what that cost. Starting the next would settle it too,
 * but the hero would then go in more hurt than the set-up had said.
 */
export function useForfeit(unfinishedId: string | undefined): Losses | null {
  const { run, data } = useAction(async (id: string) => {
    // Its result may only be waiting in this browser.
    if ((await sendWaitingResults()).length > 0) return null;
    return (await call('POST /api/app/battles/:id/forfeit', { params: { id } })).losses;
  });
  const forfeit = useEffectEvent(run);
  useEffect(() => {
    if (unfinishedId) forfeit(unfinishedId);
  }, [unfinishedId]);
  return data ?? null;
}
