import { Duplex } from 'node:stream';
import type { Engine } from './engine.ts';
import { WireSplitter } from './wire-splitter.ts';

const TERMINATE = 'X'.charCodeAt(0);

/** Stands in for a TCP socket, so that the ordinary `pg` driver and its pool talk to the embedded engine. */
export class EngineSocket extends Duplex {
  private readonly splitter = new WireSplitter();

  constructor(private readonly engine: Engine) {
    super({ allowHalfOpen: false });
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  // `pg` calls these on its socket. They mean nothing without a network.
  setNoDelay(): void {}
  setKeepAlive(): void {}
  ref(): void {}
  unref(): void {}

  /** Replies are pushed as they come. */
  override _read(): void {}

  override _writev(writes: { chunk: Buffer }[], done: (error?: Error) => void): void {
    const messages = this.splitter.split(writes.map(({ chunk }) => chunk));
    this.engine.exchange(messages).then((reply) => {
      if (reply.length > 0) this.push(reply);
      if (messages.some((message) => message[0] === TERMINATE)) this.push(null);
      done();
    }, done);
  }
}
