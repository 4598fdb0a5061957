import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { EndpointKey } from '../../api/endpoints.ts';
import { queryClient } from '../api/queries.ts';

const SHOWING_CLASSES: readonly EndpointKey[] = [
  'GET /api/classes',
  'GET /api/app/classes/attended',
  'GET /api/app/classes/:id',
  'GET /api/app/player',
  'GET /api/decks',
];

/** A change to a class, which is pending until the screen shows it. */
export function useClassChange<Input = void, Reply = unknown>(
  change: (input: Input) => Promise<Reply>,
  onDone?: (reply: Reply) => unknown,
): UseMutationResult<Reply, Error, Input> {
  return useMutation({
    mutationFn: change,
    async onSuccess(reply) {
      await Promise.all(SHOWING_CLASSES.map((key) => queryClient.invalidateQueries({ queryKey: [key] })));
      onDone?.(reply);
    },
  });
}
