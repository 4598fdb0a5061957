import type { FightOutcome, FightRequest } from '../../api/combat.ts';
import { call } from '../api/client.ts';

export interface FightOrder {
  readonly body: FightRequest;
  readonly idempotencyKey: string;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

export function sendFight({ body, idempotencyKey }: FightOrder): Promise<FightOutcome> {
  return call('POST /api/combat/start', { body, headers: { 'idempotency-key': idempotencyKey } });
}
