import { Worker } from 'node:worker_threads';
import type { EngineOptions, EngineReply, EngineRequest } from './messages.ts';

/** PGlite, in a worker thread so that a slow query does not stall the event loop. */
export class Engine {
  private readonly worker = new Worker(new URL('./worker.js', import.meta.url), { execArgv: [] });
  private readonly waiting: ((reply: EngineReply) => void)[] = [];
  private failure: string | undefined;

  private constructor() {
    this.worker.on('message', (reply: EngineReply) => this.waiting.shift()?.(reply));
    this.worker.on('error', (error) => this.fail(error.message));
    this.worker.on('exit', () => this.fail('the embedded database has stopped'));
  }

  static async start(options: EngineOptions): Promise<Engine> {
    const engine = new Engine();
    try {
      await engine.ask({ type: 'open', options });
      return engine;
    } catch (error) {
      await engine.worker.terminate();
      throw error;
    }
  }

  /** Runs messages of PostgreSQL's wire protocol, and returns the replies end to end. */
  exchange(messages: readonly Uint8Array[]): Promise<Uint8Array> {
    return this.ask({ type: 'exchange', messages });
  }

  dump(): Promise<Uint8Array> {
    return this.ask({ type: 'dump' });
  }

  async stop(): Promise<void> {
    try {
      if (this.failure === undefined) await this.ask({ type: 'close' });
    } finally {
      await this.worker.terminate();
    }
  }

  private async ask(request: EngineRequest): Promise<Uint8Array> {
    if (this.failure !== undefined) throw new Error(this.failure);
    const reply = await new Promise<EngineReply>((resolve) => {
      this.waiting.push(resolve);
      this.worker.postMessage(request);
    });
    if ('failure' in reply) throw new Error(reply.failure);
    return reply.bytes;
  }

  private fail(failure: string): void {
    this.failure ??= failure;
    for (const resolve of this.waiting.splice(0)) resolve({ failure });
  }
}
