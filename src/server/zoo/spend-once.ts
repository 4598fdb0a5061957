import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { LedgerReason } from '../../api/ledger.ts';
import { ApiError } from '../http/api-error.ts';
import type { LockedZoo } from './locked-zoo.ts';

/** Makes a purchase, unless the ledger shows that it was already made under this key. */
export async function spendOnce(
  zoo: LockedZoo,
  reason: LedgerReason,
  idempotencyKey: string | undefined,
  purchase: (pay: (price: number) => Promise<void>) => Promise<void>,
): Promise<void> {
  const sourceKey = `zoo:purchase:${idempotencyKey ?? randomUUID()}`;
  const earlier = idempotencyKey === undefined ? null : await zoo.earlier(sourceKey);
  if (!earlier) return purchase((price) => zoo.enter({ reason, gold: -price }, sourceKey));
  if (!isDeepStrictEqual(earlier, reason))
    throw new ApiError(
      'idempotency_key_reused',
      'This Idempotency-Key was sent for another purchase. Use a new one.',
    );
}
