import { type Answerer, type Claim, type Claims, Cluster, type SharedTable } from './cluster.ts';
import { LocalTurns } from './local-turns.ts';

const PROCESS_ID = 'alone';

class MemoryClaims implements Claims {
  private readonly values = new Map<string, string>();

  find(key: string): Promise<Claim | null> {
    const value = this.values.get(key);
    return Promise.resolve(value === undefined ? null : { value, processId: PROCESS_ID });
  }

  take(key: string, value: string, replacing?: string): Promise<Claim | null> {
    if (![undefined, value, replacing].includes(this.values.get(key))) return this.find(key);
    this.values.set(key, value);
    return Promise.resolve(null);
  }

  release(key: string, value: string): Promise<void> {
    if (this.values.get(key) === value) this.values.delete(key);
    return Promise.resolve();
  }
}

/** A world with one process, which shares nothing and is never out of reach. */
export class LoneProcess extends Cluster {
  readonly processId = PROCESS_ID;
  readonly others = [];
  readonly matchMaking = {};
  readonly claims: Claims = new MemoryClaims();
  readonly isAvailable = true;
  readonly timesGivenUp = 0;
  private readonly tables = new Map<string, Map<string, string>>();
  private readonly turns = new LocalTurns();
  private readonly answerers = new Map<string, Answerer>();

  table(name: string): SharedTable {
    const table = this.tables.get(name) ?? new Map<string, string>();
    this.tables.set(name, table);
    return {
      entries: () => Promise.resolve([...table]),
      set: (key, value) => Promise.resolve(void table.set(key, value)),
      delete: (key) => Promise.resolve(void table.delete(key)),
    };
  }

  inTurn<T>(subject: string, work: () => Promise<T>): Promise<T> {
    return this.turns.take(subject, work);
  }

  count(): Promise<null> {
    return Promise.resolve(null);
  }

  answer(topic: string, answerer: Answerer): void {
    this.answerers.set(topic, answerer);
  }

  async ask<Answer>(processId: string, topic: string, question: unknown): Promise<Answer | undefined> {
    if (processId !== PROCESS_ID) return undefined;
    return (await this.answerers.get(topic)?.(question as never)) as Answer;
  }

  async checkIn(): Promise<void> {}

  onGivenUp(): void {}

  async close(): Promise<void> {}
}
