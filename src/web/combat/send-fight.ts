import type { FightOutcome, FightRequest } from '../../api/combat.ts';
import type { ErrorReply } from '../../api/errors.ts';
import { currentPlayer } from '../api/client.ts';
import { ApiError } from '../api/request.ts';

const TIMEOUT_MS = 20_000;

export interface FightOrder {
  readonly body: FightRequest;
  readonly idempotencyKey: string;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** The shared client sends no headers, and a fight needs its key. */
export async function sendFight({ body, idempotencyKey }: FightOrder): Promise<FightOutcome> {
  await currentPlayer();
  const reply = await fetch('/api/combat/start', {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'idempotency-key': idempotencyKey },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json() as Promise<FightOutcome | Partial<ErrorReply>>)
    .catch((error: unknown): Partial<ErrorReply> => ({ message: String(error) }));
  if ('winner' in reply) return reply;
  if (reply.code === 'no_session') await currentPlayer({ recheck: true });
  throw new ApiError(reply.code ?? 'unreachable', reply.statusCode ?? 0, reply.message ?? '');
}
