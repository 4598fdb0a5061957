import { useEffect, useState } from 'react';
import type { TestOutcome, TestRequest, TestTicket } from '../../api/typing.ts';
import type { Edit } from '../../rules/typing/attempt.ts';
import { replayTest } from '../../rules/typing/replay.ts';
import type { TestSummary } from '../../rules/typing/summary.ts';
import { textOf } from '../../rules/typing/text.ts';
import { call } from '../api/client.ts';
import { useSharedTimeZone } from '../api/time-zone.ts';
import { type Action, useAction } from '../api/use-action.ts';

interface Log {
  readonly id: string;
  readonly edits: readonly Edit[];
}

export interface Test {
  /** The last one issued. It stays until the next has come, so that the screen never blinks. */
  readonly ticket: TestTicket | null;
  /** Why the next could not be had. */
  readonly error: Error | null;
  /** Null until the ticket's test is over. It does not wait for the server. */
  readonly summary: TestSummary | null;
  readonly delivery: Action<Log, TestOutcome>;
  readonly finish: (edits: readonly Edit[]) => void;
  readonly next: () => void;
}

/** Gets a text whenever the request changes, and sends each result. A null request asks for nothing. */
export function useTest(request: TestRequest | null): Test {
  const [ticket, setTicket] = useState<TestTicket | null>(null);
  const [ended, setEnded] = useState<{ id: string; summary: TestSummary } | null>(null);
  const issue = useAction((body: TestRequest) => call('POST /api/app/typing-tests', { body }), {
    queues: true,
    onDone: setTicket,
  });
  const delivery = useAction(
    ({ id, edits }: Log) =>
      call('POST /api/app/typing-tests/:id/result', { params: { id }, body: { edits } }),
    { queues: true },
  );
  useSharedTimeZone();

  const next = (): void => {
    delivery.retry?.();
    if (request) issue.run(request);
  };
  const wanted = JSON.stringify(request);
  useEffect(() => {
    next();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The request counts by its value.
  }, [wanted]);

  return {
    ticket,
    error: issue.error,
    summary: ended && ended.id === ticket?.id ? ended.summary : null,
    delivery,
    finish(edits) {
      if (!ticket) return;
      const { id, segments, length } = ticket;
      setEnded({ id, summary: replayTest(textOf(segments), length, edits).summary });
      delivery.run({ id, edits });
    },
    next,
  };
}
