import type { IRoomCache } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import type { Link } from './link.ts';
import { KEYS, runScript } from './scripts.ts';

type Listing = ReturnType<RedisDriver['createInstance']>;

/** The list of rooms. A room plays on while Redis is away, and is listed again when it returns. */
export class SturdyDriver extends RedisDriver {
  private readonly own = new Set<Listing>();

  constructor(
    private readonly link: Link,
    private readonly processId: string,
  ) {
    super({ lazyConnect: true });
    // On the connection that claims use, a room is always listed before anything names it.
    Object.assign(this, { _client: link.redis });
  }

  override createInstance(values: Partial<IRoomCache>): Listing {
    const listing = super.createInstance({ ...values, processId: this.processId });
    const [save, remove] = [listing.save.bind(listing), listing.remove.bind(listing)];
    let isSaved = false;
    return Object.assign(listing, {
      // Colyseus saves again at each arrival and departure, for a count that nobody reads.
      save: async () => {
        if (isSaved) return;
        isSaved = true;
        this.own.add(listing);
        await this.link.attempt(save);
      },
      remove: async () => {
        if (this.own.delete(listing)) await this.link.attempt(remove);
      },
    });
  }

  override findOne(conditions: Partial<IRoomCache>): Promise<Listing> {
    return this.link.require(() => super.findOne(conditions));
  }

  /** `Membership` removes what a process leaves. */
  override async cleanup(): Promise<void> {}

  rewrite(): Promise<unknown> {
    const entries = [...this.own].map((listing) => [listing.roomId, JSON.stringify(listing)]);
    return runScript(this.link.redis, 'rewrite', [KEYS.rooms], [this.processId, JSON.stringify(entries)]);
  }
}
