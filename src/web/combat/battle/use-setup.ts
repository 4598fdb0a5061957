import { useQuery } from '@tanstack/react-query';
import type { BattleSetupView } from '../../../api/battles.ts';
import type { Losses } from '../../../rules/combat/aftermath.ts';
import { call } from '../../api/client.ts';
import { useAction } from '../../api/use-action.ts';
import { useHearing } from '../../modes/hearing.ts';
import { sendWaitingResults } from '../../runs/results/outbox.ts';

interface SetupQuery {
  readonly asked: BattleSetupView | undefined;
  /** A battle that has sent no result. It may be going on in another tab, so only the player gives it up. */
  readonly unfinished: { giveUp: () => void; isPending: boolean; error: Error | null } | null;
  /** What a battle that never sent its result has just cost. */
  readonly forfeited: Losses | null;
}

/**
 * Reads what a battle would ask, and whether the last one is unfinished. Starting would give that one up,
 * and the hero would go in more hurt than the set-up had said.
 */
export function useSetup(isStarting: boolean): SetupQuery {
  const hears = useHearing();
  // Read once a visit. Read again after the start, it would call the new battle unfinished.
  const { data: asked } = useQuery({
    queryKey: ['battle set-up', hears],
    async queryFn() {
      const deliveries = await sendWaitingResults();
      const view = await call('GET /api/app/battles/setup', { query: { hears } });
      return deliveries.some(({ state }) => state === 'waiting') ? { ...view, unfinished: null } : view;
    },
    staleTime: Infinity,
    gcTime: 0,
  });
  const { run, isPending, error, reply } = useAction((id: string) =>
    call('POST /api/app/battles/:id/forfeit', { params: { id } }),
  );
  const id = reply || isStarting ? undefined : asked?.unfinished?.id;
  return {
    asked,
    unfinished: id ? { giveUp: () => run(id), isPending, error } : null,
    forfeited: reply?.losses ?? null,
  };
}
