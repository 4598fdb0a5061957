import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { afterEach, expect, it, vi } from 'vitest';
import { originOf } from '../testing/duels.ts';
import { temporaryFiles } from '../testing/imports.ts';
import { sharedWorld } from '../testing/world.ts';
import { REQUEST_TIMEOUT_MS } from './limits.ts';

const world = await sharedWorld();
const FORM = '--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n';

afterEach(() => void vi.useRealTimers());

it.each([
  ['/api/app/decks', 'application/json', '{"name":"', 0],
  ['/api/decks/import', 'multipart/form-data; boundary=x', FORM, 1],
])(
  'a body that trickles to %s is dropped, but a file only once it stops',
  async (path, type, start, reprieves) => {
    const [{ cookie }, origin] = [await world.guest(), await originOf(world)];
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const arrival = once(world.app.nest.getHttpServer(), 'request');
    const sending = request(origin + path, { method: 'POST', headers: { cookie, 'content-type': type } });
    sending.on('error', () => {}).write(start);
    const [{ socket }] = (await arrival) as [IncomingMessage];
    await expect.poll(() => vi.getTimerCount()).toBeGreaterThan(0);
    const { bytesRead } = socket;
    sending.write('more');
    await expect.poll(() => socket.bytesRead).toBeGreaterThan(bytesRead);

    vi.advanceTimersByTime(reprieves * REQUEST_TIMEOUT_MS);
    expect(socket.destroyed).toBe(false);
    vi.advanceTimersByTime(REQUEST_TIMEOUT_MS);
    expect(socket.destroyed).toBe(true);
    await expect.poll(temporaryFiles).toEqual([]);
  },
);
