import { LocalPresence, type Presence } from '@colyseus/core';

/** The injection token of what the lobby shares between processes: queues, codes and locks. */
export const PRESENCE = Symbol('presence');

export type { Presence };

/** Like Redis, it forgets a set once it is empty. */
export class MemoryPresence extends LocalPresence {
  override srem(key: string, value: string): void {
    super.srem(key, value);
    if (this.scard(key) === 0) this.del(key);
  }
}
