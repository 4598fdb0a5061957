import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { RoundRequest } from '../../../api/class-live.ts';
import { call } from '../../api/client.ts';
import { queryClient } from '../../api/queries.ts';

/** A command stays pending until the page shows what it did. */
export function refreshLiveClass(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['PUT /api/app/classes/:id/live'] });
}

export function useStartRound(id: string): UseMutationResult<unknown, Error, RoundRequest> {
  return useMutation({
    mutationFn: (body) => call('POST /api/app/classes/:id/round', { params: { id }, body }),
    onSettled: refreshLiveClass,
  });
}

export function useEndRound(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call('POST /api/app/classes/:id/round/end', { params: { id } }),
    onSettled: refreshLiveClass,
  });
}
