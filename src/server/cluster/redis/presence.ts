import { RedisPresence } from '@colyseus/redis-presence';
import { CLUSTER } from '../tuning.ts';
import type { RedisAddress } from './address.ts';

export type Connection = SturdyPresence['commands'];

type Listener = Parameters<RedisPresence['subscribe']>[1];

/** Colyseus's own tally of rooms, by which it would place new ones. Ours open where they are asked for. */
const ROOM_COUNTS = 'roomcount';

/**
 * Colyseus leaves most of its calls unawaited, so that a failure would end the process. Here a message that cannot
 * be sent is dropped, and subscriptions are made again with each connection.
 */
export class SturdyPresence extends RedisPresence {
  constructor(address: RedisAddress, keyPrefix: string) {
    super({
      ...address,
      keyPrefix,
      lazyConnect: true,
      // A command fails at once rather than wait for Redis to return.
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      autoResendUnfulfilledCommands: false,
      autoResubscribe: false,
      connectTimeout: CLUSTER.commandMs,
      commandTimeout: CLUSTER.commandMs,
      socketTimeout: 2 * CLUSTER.commandMs,
      disconnectTimeout: CLUSTER.reconnectMs,
      retryStrategy: () => CLUSTER.reconnectMs,
      // After a failover, the address leads to another server.
      reconnectOnError: ({ message }) => message.startsWith('READONLY'),
    });
    this.sub.on('ready', () => void this.resubscribe().catch(() => {}));
  }

  get commands(): typeof this.pub {
    return this.pub;
  }

  async connect(onFailure: (cause: Error) => void): Promise<void> {
    for (const connection of [this.pub, this.sub]) {
      connection.on('error', onFailure);
      connection.on('close', () => onFailure(new Error('The connection closed.')));
    }
    await Promise.all([this.pub.connect(), this.sub.connect()]);
  }

  /** A connection that only listens would never notice that it is dead. */
  async ping(): Promise<void> {
    await this.sub.ping();
  }

  async resubscribe(): Promise<void> {
    const topics = this.subscriptions.eventNames().map(String);
    if (topics.length > 0) await this.sub.subscribe(...topics);
  }

  override subscribe(topic: string, listener: Listener): Promise<this> {
    return super.subscribe(topic, listener).catch(() => this);
  }

  override unsubscribe(topic: string, listener?: Listener): Promise<this> {
    return super.unsubscribe(topic, listener).catch(() => this);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(() => {});
  }

  override async hset(key: string, field: string, value: string): Promise<boolean> {
    return key !== ROOM_COUNTS && super.hset(key, field, value);
  }

  override async hdel(key: string, field: string): Promise<boolean> {
    return key !== ROOM_COUNTS && super.hdel(key, field);
  }

  override shutdown(): void {
    this.pub.disconnect();
    this.sub.disconnect();
  }
}
