import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import type { BattleSetupView } from '../../../api/battles.ts';
import type { Losses } from '../../../rules/combat/aftermath.ts';
import { call } from '../../api/client.ts';
import { useAction } from '../../api/use-action.ts';
import { useHearing } from '../../modes/hearing.ts';
import { sendWaitingResults } from '../../runs/results/outbox.ts';

interface SetupQuery {
  readonly asked: BattleSetupView | undefined;
  /** What a battle that never sent its result has just cost. */
  readonly forfeited: Losses | null;
}

/**
 * Reads what a battle would ask, and settles the last one if it is unfinished. Starting would settle it too,
 * but the hero would then go in more hurt than the set-up had said.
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
  const [forfeited, setForfeited] = useState<Losses | null>(null);
  const { run } = useAction((id: string) => call('POST /api/app/battles/:id/forfeit', { params: { id } }), {
    onDone: ({ losses }) => setForfeited((shown) => losses ?? shown),
  });
  const forfeit = useEffectEvent((id: string) => isStarting || run(id));
  const id = asked?.unfinished?.id;
  useEffect(() => {
    if (id) forfeit(id);
  }, [id]);
  return { asked, forfeited };
}
