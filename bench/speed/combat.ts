import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { at } from '../../src/rules/lists.ts';
import type { DatabaseChoice } from '../../src/server/database/open-database.ts';
import { median, printTable } from '../table.ts';
import { FIGHT, openArena, send, timed, type Arena, type Fighter } from './combat-arena.ts';
import { createBaseline } from './combat-baseline.ts';
import { measureHistory } from './combat-history.ts';

const HEROES = 8;
const FIGHTS_A_TURN = 3;
const TURNS_A_ROUND = 10;
const WARM_UP_ROUNDS = 6;
const ROUNDS = 11;

/** Every hero sends its requests one after another, and all heroes at once. */
function takeTurn(server: FastifyInstance, heroes: readonly Fighter[]): Promise<number> {
  const fightInARow = async (hero: Fighter): Promise<void> => {
    for (let count = 0; count < FIGHTS_A_TURN; count++) await send(server, FIGHT, hero);
  };
  return timed(() => Promise.all(heroes.map(fightInARow)));
}

/** Each server's requests a second. They alternate in short turns, so that other load weighs on all alike. */
async function playRound(arena: Arena, servers: readonly FastifyInstance[]): Promise<number[]> {
  const heroes: Fighter[] = [];
  while (heroes.length < HEROES) heroes.push(await arena.enlist());
  const times = servers.map(() => 0);
  for (let turn = 0; turn < TURNS_A_ROUND; turn++) {
    await arena.dataSource.query('UPDATE characters SET hp = 100, endurance = 100 WHERE id = ANY($1)', [
      heroes.map(({ id }) => id),
    ]);
    for (const [index, server] of servers.entries())
      times[index] = at(times, index) + (await takeTurn(server, heroes));
  }
  return times.map((ms) => (HEROES * FIGHTS_A_TURN * TURNS_A_ROUND * 1000) / ms);
}

async function measureFights(arena: Arena): Promise<Record<string, string>[]> {
  const baselines = {
    'plain queries': await createBaseline(arena.dataSource, { prepares: false }),
    'prepared statements': await createBaseline(arena.dataSource, { prepares: true }),
  };
  const servers = [arena.game, ...Object.values(baselines)];
  const rounds = [];
  while (rounds.length < WARM_UP_ROUNDS + ROUNDS) rounds.push(await playRound(arena, servers));
  for (const baseline of Object.values(baselines)) await baseline.close();

  const warm = rounds.slice(WARM_UP_ROUNDS);
  return Object.keys(baselines).map((name, index) => {
    const ratios = warm.map((rates) => at(rates, 0) / at(rates, index + 1));
    return {
      'bare route with': name,
      'its requests/s': median(warm.map((rates) => at(rates, index + 1))).toFixed(0),
      'fights/s': median(warm.map((rates) => at(rates, 0))).toFixed(0),
      ratio: median(ratios).toFixed(2),
      'least to most': `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`,
    };
  });
}

async function measure(name: string, database: DatabaseChoice): Promise<void> {
  const arena = await openArena(database);
  try {
    const title = `Fights on ${name}, ${HEROES} heroes at once, median of ${ROUNDS} rounds: aim for a ratio of 0.6`;
    printTable(title, await measureFights(arena));
    printTable(`A page of history on ${name}, median ms: aim for a ratio of 1`, await measureHistory(arena));
  } finally {
    await arena.close();
  }
}

function onLockLost(error: Error): never {
  throw error;
}

/** Also measures the PostgreSQL server of TEST_DATABASE_URL, if that is set. */
export async function benchCombat(): Promise<void> {
  const path = await mkdtemp(join(tmpdir(), 'typhoon-bench-'));
  try {
    await measure('the embedded database', { kind: 'folder', path, onLockLost });
  } finally {
    await rm(path, { recursive: true });
  }
  const url = process.env.TEST_DATABASE_URL;
  if (url) await measure('a PostgreSQL server', { kind: 'server', url });
}
