import { createHash } from 'node:crypto';

/** A fast hash. It is enough for a long random secret, where there is no dictionary to try. */
export function fingerprint(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
