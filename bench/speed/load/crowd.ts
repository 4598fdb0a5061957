import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunTicket } from '../../../src/api/runs.ts';
import { at } from '../../../src/rules/lists.ts';
import { DAY_MS } from '../../../src/server/testing/clock.ts';
import { seeds } from '../../table.ts';
import { forAll, issueClassic, MINUTE_MS, RUN_MS, sendResult, typeRun } from './actions.ts';
import { type CrowdFigures, type MemorySample, reportCrowds } from './crowd-report.ts';
import { visitorNumber } from './population.ts';
import { changeOf, hasServers, type Servers, withServers } from './servers.ts';
import { Tally } from './tally.ts';
import { arrive, placeAt, TOUR, TOUR_SECONDS } from './tour.ts';
import type { Visitor } from './visitor.ts';

/** `CROWD_PLAYERS=100,300 CROWD_MINUTES=1` gives a shorter run. */
const SIZES = (process.env.CROWD_PLAYERS ?? '100,1000').split(',').map(Number);
const MINUTES = Number(process.env.CROWD_MINUTES ?? 10);
/** Players come online over the first two thirds of it, and nothing is measured. */
const LEAD_IN_MS = 45_000;
const MEMORY_SAMPLES = 5;
const TOURS_PER_NEWCOMER = 10;

/** Everyone has a home, an animal, and words from yesterday that are due. */
async function givePast({ game, database }: Servers, players: readonly Visitor[]): Promise<void> {
  await forAll(players, arrive);
  const runs = await forAll(players, async (player) =>
    typeRun(player, await issueClassic(player, 'interpreter')),
  );
  await game.call('skip', RUN_MS);
  await forAll(players, (player, index) => sendResult(player, at(runs, index)));
  await game.call('skip', DAY_MS);
  // What autovacuum would have done during that day.
  await database.query('VACUUM ANALYZE');
}

async function tour(
  visitor: Visitor,
  progress: number,
  signal: AbortSignal,
  ticket?: RunTicket,
): Promise<void> {
  const start = placeAt(progress);
  const fail = (error: unknown): Promise<void> => {
    if (signal.aborted) return Promise.resolve();
    visitor.tally.fail(error);
    return sleep(1000);
  };
  await sleep(visitor.random.below((2 * LEAD_IN_MS) / 3));
  await at(TOUR, start.index).visit({ visitor, signal, share: start.share, ticket }).catch(fail);
  for (let index = start.index + 1; !signal.aborted; index++)
    await at(TOUR, index % TOUR.length)
      .visit({ visitor, signal, share: 1 })
      .catch(fail);
}

/** Returns the way to stop, which waits for those on their way in. */
function welcomeNewcomers(online: number, port: number, tally: Tally): () => Promise<unknown> {
  const arrivals: Promise<void>[] = [];
  const welcome = (): void => {
    const newcomer = visitorNumber(online + arrivals.length + 1, port, tally);
    const arrival = arrive(newcomer).catch((error: unknown) => tally.fail(error));
    arrivals.push(arrival.finally(() => newcomer.close()));
  };
  const timer = setInterval(welcome, (TOURS_PER_NEWCOMER * TOUR_SECONDS * 1000) / online);
  return () => {
    clearInterval(timer);
    return Promise.all(arrivals);
  };
}

async function sampleMemory(servers: Servers, minute: number): Promise<MemorySample> {
  return { minute, ...(await servers.game.call('memory')), redisBytes: await servers.redisBytes() };
}

async function measure(servers: Servers, tally: Tally): Promise<Omit<CrowdFigures, 'players' | 'idle'>> {
  const storedBefore = await servers.stored();
  const memory = [await sampleMemory(servers, 0)];
  await servers.game.call('startProfile');
  tally.take();
  const [start, before] = [performance.now(), await servers.usage()];
  let collectingMs = 0;
  for (const sample of seeds(MEMORY_SAMPLES)) {
    await sleep((MINUTES * MINUTE_MS) / MEMORY_SAMPLES);
    // Reading the heap forces collections, which are not the players' doing.
    const { cpuMs } = await servers.game.call('usage');
    memory.push(await sampleMemory(servers, (sample * MINUTES) / MEMORY_SAMPLES));
    collectingMs += (await servers.game.call('usage')).cpuMs - cpuMs;
  }
  const used = changeOf(before, await servers.usage());
  const [seconds, times] = [(performance.now() - start) / 1000, tally.take()];
  await servers.game.call('saveProfile');
  const { rows, bytes } = await servers.stored();
  const stored = { rows: rows - storedBefore.rows, bytes: bytes - storedBefore.bytes };
  return { seconds, times, tally, memory, stored, used: { ...used, gameMs: used.gameMs - collectingMs } };
}

/** The players are spread evenly over the tour from the start, so that the mix is the same at every moment. */
async function gather(servers: Servers, count: number): Promise<CrowdFigures> {
  const { game } = servers;
  const tally = new Tally();
  const players = seeds(count).map((seed) => visitorNumber(seed, game.port, tally));
  const idle = await sampleMemory(servers, 0);
  await givePast(servers, players);
  const tickets = await forAll(players, async (player, index) =>
    at(TOUR, placeAt(index / count).index).issue?.(player),
  );
  await game.call('skip', RUN_MS);

  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const tours = players.map((player, index) => tour(player, index / count, closing.signal, tickets[index]));
  const stopWelcoming = welcomeNewcomers(count, game.port, tally);
  try {
    await sleep(LEAD_IN_MS);
    return { players: count, idle, ...(await measure(servers, tally)) };
  } finally {
    closing.abort();
    await Promise.all([...tours, stopWelcoming()]);
    for (const player of players) player.close();
  }
}

export async function benchCrowd(): Promise<void> {
  if (!(MINUTES > 0 && SIZES.every((size) => Number.isInteger(size) && size > 0)))
    throw new Error('CROWD_MINUTES is a positive number, and CROWD_PLAYERS a list such as 100,1000.');
  if (!hasServers('crowd')) return;
  const stops = TOUR.map(({ name, seconds }) => `${name} ${seconds} s`).join(', ');
  console.log(
    `\nEach player goes round: ${stops}. One newcomer settles for every ${TOURS_PER_NEWCOMER} rounds.`,
  );
  const crowds: CrowdFigures[] = [];
  for (const size of SIZES) {
    console.log(`Gathering ${size} players, to measure for ${MINUTES} min…`);
    crowds.push(await withServers((servers) => gather(servers, size)));
  }
  reportCrowds(crowds);
}
