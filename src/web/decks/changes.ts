import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { EndpointKey } from '../../api/endpoints.ts';
import { queryClient } from '../api/queries.ts';

const SHOWING_DECKS: readonly EndpointKey[] = [
  'GET /api/decks',
  'GET /api/app/decks',
  'GET /api/app/decks/:id/words',
  'GET /api/app/decks/:id/themes',
  'GET /api/app/shared-decks/:code',
  'GET /api/app/progress',
];

/** Also fetches the two lists that are not on screen, since the next page looks its deck up in them. */
export async function refreshDecks(): Promise<void> {
  await Promise.all(
    SHOWING_DECKS.map((key) =>
      queryClient.invalidateQueries({
        queryKey: [key],
        refetchType: key.endsWith('/decks') ? 'all' : 'active',
      }),
    ),
  );
}

/** A change to a deck, which is pending until the screen shows it. */
export function useDeckChange<Input = void, Reply = unknown>(
  change: (input: Input) => Promise<Reply>,
  onDone?: (reply: Reply, input: Input) => unknown,
): UseMutationResult<Reply, Error, Input> {
  return useMutation({
    mutationFn: change,
    async onSuccess(reply, input) {
      await refreshDecks();
      onDone?.(reply, input);
    },
  });
}
