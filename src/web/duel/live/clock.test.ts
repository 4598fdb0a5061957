import { describe, expect, it } from 'vitest';
import { RemoteClock } from './clock.ts';

/** The server's clock is 5 s ahead of the page's, and its first reading took 200 ms to arrive. */
function connect() {
  const time = { page: 0, ahead: 5000 };
  const clock = new RemoteClock(time.ahead - 200, () => time.page);
  const error = () => clock.now() - time.page - time.ahead;
  const ping = (outMs: number, backMs: number) => {
    const sentAt = time.page;
    time.page += outMs + backMs;
    clock.sample(sentAt, sentAt + outMs + time.ahead);
    return error();
  };
  return { time, clock, ping, error };
}

describe('the estimate of the duel’s clock', () => {
  it('trusts the quickest round trip', () => {
    const { ping } = connect();
    expect([ping(100, 300), ping(50, 50), ping(900, 50)]).toEqual([-100, 0, 0]);
  });

  it('waits rather than step back', () => {
    const { clock, ping, time, error } = connect();
    ping(400, 0);
    const before = clock.now();
    ping(10, 10);
    expect(clock.now()).toBe(before);
    time.page += 1000;
    expect(error()).toBe(0);
  });

  it('catches up after the device has slept, but not on one odd reading', () => {
    const { ping, time } = connect();
    ping(10, 10);
    time.ahead += 60_000;
    expect([ping(40, 40), ping(40, 40)]).toEqual([-60_000, 0]);
  });
});
