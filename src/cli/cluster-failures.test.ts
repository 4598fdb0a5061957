import { describe, expect, it } from 'vitest';
import { DUEL_CLOSE } from '../api/duel-socket.ts';
import { ENTRY, SCRIBE, type Table } from '../server/testing/duels.ts';
import { finishInstantRun } from '../server/testing/runs.ts';
import type { Guest } from '../server/testing/world.ts';
import type { NodeId } from './testing/fleet.ts';
import { PATIENTLY, playOnFleet, playOut } from './testing/fleet-players.ts';

const players = await playOnFleet();
const { fleet } = players;
const BOT = { body: { ...SCRIBE, level: 'beginner' } } as const;
const UNAVAILABLE = { statusCode: 503, code: 'cluster_unavailable' };

async function expectCut({ id }: Table, guest: Guest): Promise<void> {
  expect(await guest.refusal('POST /api/app/duels/:id/seat', { params: { id } })).toMatchObject({
    code: 'duel_not_live',
  });
  expect(await guest.call('GET /api/app/duels/:id', { params: { id } })).toEqual({ id, status: 'cut' });
  expect(await guest.call('GET /api/app/duels/current')).toEqual({ duel: { id, status: 'cut' } });
  expect(await guest.call('GET /api/app/duels')).toEqual([]);
  expect((await guest.call('GET /api/app/duel-leaderboard', { query: { mode: 'scribe' } })).me).toBeNull();
}

async function duelsAreBack(...ways: NodeId[]): Promise<void> {
  for (const way of ways) {
    const guest = await players.guest(way);
    await expect
      .poll(async () => (await guest.send('DELETE /api/app/duel-queue')).status, PATIENTLY)
      .toBe(200);
  }
}

describe('when a process is killed', () => {
  it("the other's duels go on, and the lost ones count for nobody and hold nobody back", async () => {
    // The second player of `kept` took their seat through the process that dies.
    const [lost, kept] = [await players.matched('a'), await players.invited('b')];
    const inviter = await players.guest('a');
    const { code } = await inviter.call('POST /api/app/duel-invitations', { body: SCRIBE });
    expect(await players.listedInRedis()).toContain(lost.id);

    await fleet.nodes.a.stop('SIGKILL');
    await Promise.all([lost.first.closed, lost.second.closed]);
    for (const { guest } of [lost.first, lost.second]) {
      await expectCut(lost, players.via('proxy', guest));
      await players.via('proxy', guest).call('POST /api/app/duels/bot', BOT);
    }
    const seated = players.via('proxy', kept.second.guest);
    expect(await seated.refusal('GET /api/app/duel-invitations/:code', { params: { code } })).toMatchObject({
      code: 'invitation_not_found',
    });
    expect(await seated.refusal('POST /api/app/duels/bot', BOT)).toMatchObject({ code: 'already_in_duel' });
    await playOut(kept);
    const listed = await players.listedInRedis();
    for (const trace of [lost.id, code, inviter.id]) expect(listed).not.toContain(trace);
  });

  it('it can start again under its name', async () => {
    await fleet.nodes.a.stop('SIGKILL');
    await fleet.restart('a');
    await playOut(await players.invited('a'));
  });
});

describe('when a process is told to stop', () => {
  it('its duel is played to the end, and the other takes the new ones', async () => {
    const [table, newcomer] = [await players.invited('a'), await players.guest('a')];
    const exit = fleet.nodes.a.stop('SIGTERM');
    await fleet.nodes.a.printed(/Waiting up to/);
    const { duelId } = await newcomer.call('POST /api/app/duels/bot', BOT);
    await playOut(table);
    expect(await exit).toMatchObject({ code: 0 });
    const moved = await players.connect(players.via('proxy', newcomer), duelId);
    expect(moved.snapshot.phase).toBe('countdown');
    await players.via('proxy', newcomer).call('DELETE /api/app/duels/current');
    await fleet.restart('a');
  });
});

describe('when a process freezes', () => {
  it('it is given up, and scores nothing when it wakes', async () => {
    const lost = await players.matched('a');
    const atB = players.via('b', lost.first.guest);
    process.kill(fleet.nodes.a.pid, 'SIGSTOP');
    try {
      // It will read this, which ends the duel, before it hears anything from Redis.
      lost.second.input({ type: 'quit' });
      const [early, late] = [await players.guest('b'), await players.guest('b')];
      await early.call('PUT /api/app/duel-queue', { body: SCRIBE });
      expect(await late.call('PUT /api/app/duel-queue', { body: SCRIBE })).toMatchObject({
        status: 'matched',
      });
      await expect
        .poll(() => atB.call('GET /api/app/duels/current'), { ...PATIENTLY, interval: 500 })
        .toMatchObject({ duel: { status: 'cut' } });
    } finally {
      process.kill(fleet.nodes.a.pid, 'SIGCONT');
    }
    expect(await lost.first.closed).toBe(DUEL_CLOSE.cut);
    await duelsAreBack('a');
    await expectCut(lost, atB);
    await playOut(await players.invited('a'));
  });
});

describe('when Redis goes away', () => {
  it('solo play and duels in play go on, new duels are refused, and all comes back', async () => {
    const [ending, host] = [await players.invited('a'), await players.guest('a')];
    const { code, duelId } = await host.call('POST /api/app/duel-invitations', { body: SCRIBE });
    await fleet.redis.stop();

    const learner = await players.guest('proxy');
    await finishInstantRun(learner);
    expect((await learner.send('GET /api/health')).status).toBe(200);
    expect(await learner.refusal('POST /api/app/duels/bot', BOT)).toMatchObject(UNAVAILABLE);
    expect(await learner.refusal('PUT /api/app/duel-queue', { body: SCRIBE })).toMatchObject(UNAVAILABLE);
    const params = { id: ending.id };
    const atB = ending.second.guest;
    expect(await atB.refusal('GET /api/app/duels/:id', { params })).toMatchObject(UNAVAILABLE);
    await playOut(ending);
    expect(await atB.refusal('POST /api/app/duels/:id/seat', { params })).toMatchObject({
      code: 'duel_not_live',
    });
    expect(await atB.call('GET /api/app/duels/:id', { params })).toMatchObject({ status: 'over' });

    await fleet.redis.start();
    await duelsAreBack('a', 'b');
    expect(await players.via('b', host).refusal('POST /api/app/duels/bot', BOT)).toMatchObject({
      code: 'already_in_duel',
    });
    await atB.call('POST /api/app/duel-invitations/:code/accept', { params: { code }, body: ENTRY });
    await playOut(await players.seat(duelId, host, atB));
  });

  it('a process still stops cleanly', async () => {
    const host = await players.guest('a');
    const { duelId } = await host.call('POST /api/app/duel-invitations', { body: SCRIBE });
    const waiting = await players.connect(host, duelId);
    await fleet.redis.stop();
    expect(await fleet.nodes.a.stop('SIGTERM')).toMatchObject({ code: 0 });
    expect(await waiting.closed).toBe(DUEL_CLOSE.cut);
    await fleet.redis.start();
  });
});

it('the last process to stop leaves nothing listed in Redis', async () => {
  await duelsAreBack('b');
  const { duelId } = await (await players.guest('b')).call('POST /api/app/duels/bot', BOT);
  expect(await players.listedInRedis()).toContain(duelId);
  expect(await fleet.nodes.b.stop('SIGTERM')).toMatchObject({ code: 0 });
  expect((await players.listedInRedis()).trim()).toBe('');
});
