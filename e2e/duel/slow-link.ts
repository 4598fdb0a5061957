import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { createRandom } from '../../src/rules/random.ts';
import type { SharedClock } from '../support/clock.ts';

const DELAY_MS = { least: 120, most: 180 };

/**
 * A TCP proxy on the loopback address, which holds everything for about 150 ms each way. The delay is on
 * the game's clock, so the duel feels all of it, and a slow machine adds nothing to it.
 */
export class SlowLink {
  /** Off while pages load, since only a test moves the clock. */
  isSlow = false;
  private readonly sockets = new Set<Socket>();
  private readonly random = createRandom(150);
  private readonly server = createServer((near) => {
    const far = connect(Number(this.target.port), '127.0.0.1');
    this.relay(near, far);
    this.relay(far, near);
  });

  constructor(
    private readonly target: URL,
    private readonly clock: SharedClock,
  ) {}

  /** Returns the game's origin through the proxy. */
  async open(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://${this.target.hostname}:${(this.server.address() as AddressInfo).port}`;
  }

  /** Cuts every connection, and loses what was on its way. */
  drop(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  close(): void {
    this.server.close();
    this.drop();
  }

  private relay(from: Socket, to: Socket): void {
    let dueAt = 0;
    // Jitter delays a stream, but never reorders it.
    const later = (pass: () => void): void => {
      if (!this.isSlow) return pass();
      dueAt = Math.max(dueAt, this.clock.now() + this.random.between(DELAY_MS.least, DELAY_MS.most));
      this.clock.wakeAt(dueAt, pass);
    };
    this.sockets.add(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.writable && to.write(chunk)));
    from.on('error', () => to.destroy());
    from.on('close', () => {
      this.sockets.delete(from);
      later(() => to.end());
    });
  }
}
