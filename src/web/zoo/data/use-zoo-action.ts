import { useMutation } from '@tanstack/react-query';
import type { OwnZoo } from '../../../api/zoo.ts';
import { ApiError } from '../../api/request.ts';
import { newIdempotencyKey } from '../../combat/send-fight.ts';
import { refreshZoo, showZoo } from './use-zoo.ts';

type Headers = { 'idempotency-key': string };

export interface Action<Order> {
  readonly run: (order: Order) => void;
  readonly isPending: boolean;
  readonly error: Error | null;
}

function mayHaveHappened(error: unknown): boolean {
  return error instanceof ApiError && error.isTemporary;
}

/** One request at a time. An order repeated after a lost reply keeps its key, and so is paid once. */
export function useZooAction<Order>(
  send: (order: Order, headers: Headers) => Promise<OwnZoo>,
  onDone?: (zoo: OwnZoo, order: Order) => void,
): Action<Order> {
  const { mutate, variables, error, isPending } = useMutation({
    async mutationFn({ order, key }: { order: Order; key: string }) {
      const zoo = await send(order, { 'idempotency-key': key });
      await showZoo(zoo);
      onDone?.(zoo, order);
    },
    // A refusal means that the page is out of date. After a lost reply it stays as it is, to be tried again.
    onError: (failure) => mayHaveHappened(failure) || refreshZoo(),
  });
  const unanswered = mayHaveHappened(error) ? variables : undefined;
  const run = (order: Order): void => {
    if (isPending) return;
    const isRepeated = unanswered && JSON.stringify(unanswered.order) === JSON.stringify(order);
    mutate(isRepeated ? unanswered : { order, key: newIdempotencyKey() });
  };
  return { run, isPending, error };
}
