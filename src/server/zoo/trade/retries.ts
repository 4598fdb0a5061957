import { randomUUID } from 'node:crypto';
import type { LedgerReason } from '../../../api/ledger.ts';
import { ApiError } from '../../http/api-error.ts';
import type { LockedZoo } from '../locked-zoo.ts';

type Ordered = Extract<LedgerReason, { order: string }>;

/** A request that spends: its key in the ledger, and a name for what it asks. */
export interface Attempt {
  readonly sourceKey: string;
  readonly order: string;
}

export function attemptOf(idempotencyKey: string | undefined, ...asked: unknown[]): Attempt {
  return { sourceKey: `trade:${idempotencyKey ?? randomUUID()}`, order: JSON.stringify(asked) };
}

/** What the ledger holds of this very request, if it was carried out before. */
export async function earlierOutcome<K extends Ordered['kind']>(
  zoo: LockedZoo,
  kind: K,
  { sourceKey, order }: Attempt,
): Promise<Extract<Ordered, { kind: K }> | null> {
  const reason = await zoo.earlier(sourceKey);
  if (!reason) return null;
  const isSame = (other: LedgerReason): other is Extract<Ordered, { kind: K }> =>
    other.kind === kind && 'order' in other && other.order === order;
  if (isSame(reason)) return reason;
  throw new ApiError(
    'idempotency_key_reused',
    'This Idempotency-Key was sent for another request. Use a new one.',
  );
}
