import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useRef } from 'react';
import { queryClient } from '../../api/queries.ts';
import { ApiError } from '../../api/request.ts';
import { newIdempotencyKey } from '../../combat/send-fight.ts';

export type Headers = { 'idempotency-key': string };

/**
 * A request after which all that is shown is read again. It keeps its key until the server has answered, so
 * trying again after a lost reply spends nothing more.
 */
export function useAction<Reply, Input = void>(
  send: (input: Input, headers: Headers) => Promise<Reply>,
): UseMutationResult<Reply, Error, Input> {
  const keyRef = useRef<string | null>(null);
  return useMutation({
    mutationFn: (input: Input) =>
      send(input, { 'idempotency-key': (keyRef.current ??= newIdempotencyKey()) }),
    async onSettled(_, error) {
      if (error instanceof ApiError && error.isTemporary) return;
      keyRef.current = null;
      await queryClient.invalidateQueries();
    },
  });
}
