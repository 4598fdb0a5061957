import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, expect, it } from 'vitest';
import { DUEL_CLOSE } from '../api/duel-socket.ts';
import { Client } from '../server/testing/client.ts';
import { connectAt, SCRIBE } from '../server/testing/duels.ts';
import { overHttp } from '../server/testing/transport.ts';
import { launch, type Launched } from './testing/command.ts';
import { BOT_DUEL, duellistAt, guestAt } from './testing/guests.ts';
import { startPostgres } from './testing/postgres.ts';

const postgres = await startPostgres();
afterAll(() => postgres.remove());

/** Unless told, it would wait far longer than a test may last. */
async function serve(drainSeconds = 3600): Promise<{ server: Launched; url: string }> {
  const server = launch(['--port', '0', '--drain-seconds', String(drainSeconds)], {
    DATABASE_URL: postgres.url,
  });
  return { server, url: await server.url() };
}

describe('a server told to stop', () => {
  it('lets a duel in play end and count, but begins no other', async () => {
    const { server, url } = await serve();
    const [dropped, host] = [await duellistAt(url), await guestAt(url)];
    const { guest, snapshot } = dropped;
    const { duelId } = await host.call('POST /api/app/duel-invitations', { body: SCRIBE });
    const invitation = await connectAt(url, host, duelId);

    const exit = server.stop('SIGTERM');
    // Under `npm start`, a signal comes twice.
    void server.stop('SIGINT');
    await server.printed(/Waiting up to 3600 s for 1 duel to end/);
    expect(await invitation.closed).toBe(DUEL_CLOSE.cut);
    expect(await host.refusal('GET /api/health')).toMatchObject({ statusCode: 503, code: 'server_stopping' });
    expect(await host.refusal('POST /api/app/duels/bot', BOT_DUEL)).toMatchObject({ code: 'duels_full' });

    await dropped.room.leave(false);
    const duellist = await connectAt(url, guest, snapshot.id);
    await duellist.next('events');
    duellist.input({ type: 'quit' });
    await duellist.next('results');
    expect(await exit).toMatchObject({ code: 0, stderr: '' });

    const returning = new Client(overHttp((await serve()).url), guest.cookie);
    expect(await returning.call('GET /api/app/duels')).toMatchObject([{ id: snapshot.id }]);
  });

  it('answers a request that is still arriving', async () => {
    const { server, url } = await serve();
    const headers = { 'content-type': 'application/json', expect: '100-continue' };
    const slow = request(`${url}/api/auth/guest`, { method: 'POST', headers });
    await once(slow, 'continue');
    const exit = server.stop('SIGTERM');
    // Longer than closing the port would leave it.
    await sleep(3000);
    const [response] = (await once(slow.end('{}'), 'response')) as [IncomingMessage];
    expect(response.resume().statusCode).toBe(200);
    expect(await exit).toMatchObject({ code: 0, stderr: '' });
  });

  it.each([
    ['its time is up', 1, (server: Launched) => server.stop('SIGTERM')],
    [
      'told again',
      3600,
      (server: Launched) =>
        Promise.race([server.stop('SIGINT'), sleep(3000)]).then(() => server.stop('SIGINT')),
    ],
    ['its terminal closes', 3600, (server: Launched) => server.stop('SIGHUP')],
  ])('cuts a duel short when %s', async (_when, seconds, stop) => {
    const { server, url } = await serve(seconds);
    const duellist = await duellistAt(url);
    expect(await stop(server)).toMatchObject({ code: 0, stderr: '' });
    expect(await duellist.closed).toBe(DUEL_CLOSE.cut);
  });
});
