import { at } from '../../../src/rules/lists.ts';
import { aim, printTable, verdict } from '../../table.ts';
import { DUEL_MOVE } from './duellist.ts';
import type { Usage } from './servers.ts';
import { latencyOf, type Tally } from './tally.ts';

export interface MemorySample {
  readonly minute: number;
  /** After a full collection. */
  readonly heapBytes: number;
  readonly residentBytes: number;
  readonly redisBytes: number;
}

export interface CrowdFigures {
  readonly players: number;
  readonly seconds: number;
  readonly times: ReadonlyMap<string, readonly number[]>;
  readonly tally: Tally;
  readonly used: Usage;
  readonly stored: { readonly rows: number; readonly bytes: number };
  /** Before anyone came. */
  readonly idle: MemorySample;
  readonly memory: readonly MemorySample[];
}

const MANY = 100_000;
const LEVEL_COST = 1.2;
const FLAT_HEAP = 1.1;

/** A request is of the first kind that fits it. */
const KINDS: readonly (readonly [string, RegExp])[] = [
  ['A result', /result$/],
  ['Issue a run', /runs$/],
  ['Fights and the inn', /combat|inn/],
  ['The map', /world|sites/],
  ['The zoo', /zoo/],
  ['The duel lobby', /api\/app\/duel/],
  ['Review, lessons and progress', /review|lessons|progress/],
  ['Other requests', /api/],
];

function requestsOf({ times }: CrowdFigures): [string, readonly number[]][] {
  return [...times].filter(([key]) => key !== DUEL_MOVE);
}

function allRequestTimes(crowd: CrowdFigures): number[] {
  return requestsOf(crowd).flatMap(([, times]) => times);
}

/** Each total, what it comes to for one player, and for many: a unit, and the factor from "a second" to it. */
const COSTS: readonly {
  readonly name: string;
  readonly of: (crowd: CrowdFigures) => number;
  readonly one: readonly [string, number];
  readonly many: readonly [string, number];
}[] = [
  { name: 'CPU of the game', of: ({ used }) => used.gameMs, one: ['ms a minute', 60], many: ['cores', 1e-3] },
  {
    name: 'CPU of PostgreSQL',
    of: ({ used }) => used.postgresMs,
    one: ['ms a minute', 60],
    many: ['cores', 1e-3],
  },
  { name: 'CPU of Redis', of: ({ used }) => used.redisMs, one: ['ms a minute', 60], many: ['cores', 1e-3] },
  {
    name: 'Requests',
    of: (crowd) => allRequestTimes(crowd).length,
    one: ['a minute', 60],
    many: ['a second', 1],
  },
  { name: 'Queries', of: ({ used }) => used.queries, one: ['a minute', 60], many: ['a second', 1] },
  { name: 'Redis commands', of: ({ used }) => used.commands, one: ['a minute', 60], many: ['a second', 1] },
  {
    name: 'Sent, but for the page',
    of: ({ used }) => used.bytesSent,
    one: ['kB a minute', 0.06],
    many: ['Mbit/s', 8e-6],
  },
  {
    name: "PostgreSQL's log",
    of: ({ used }) => used.logBytes,
    one: ['kB a minute', 0.06],
    many: ['MB/s', 1e-6],
  },
  {
    name: 'Rows added',
    of: ({ stored }) => stored.rows,
    one: ['an hour', 3600],
    many: ['million an hour', 3.6e-3],
  },
  {
    name: 'Disk added',
    of: ({ stored }) => stored.bytes,
    one: ['kB an hour', 3.6],
    many: ['GB an hour', 3.6e-6],
  },
];

function rounded(figure: number): string {
  return figure.toLocaleString('en', { maximumSignificantDigits: 3 });
}

function eachSecond({ players, seconds }: CrowdFigures, total: number): number {
  return total / players / seconds;
}

function serversMsOf({ used }: CrowdFigures): number {
  return used.gameMs + used.postgresMs + used.redisMs;
}

function printLatency(crowd: CrowdFigures): void {
  const ofKind = (kind: (typeof KINDS)[number]): number[] =>
    requestsOf(crowd).flatMap(([key, times]) =>
      KINDS.find(([, fits]) => fits.test(key)) === kind ? times : [],
    );
  printTable(`PostgreSQL and Redis: ${crowd.players} players online for ${Math.round(crowd.seconds)} s`, [
    ...KINDS.map((kind) => ({ what: kind[0], ...latencyOf(ofKind(kind)) })),
    { what: 'All requests', ...latencyOf(allRequestTimes(crowd)) },
    { what: DUEL_MOVE, ...latencyOf(crowd.times.get(DUEL_MOVE) ?? []) },
  ]);
  const cores = (ms: number): string => (ms / 1000 / crowd.seconds).toFixed(2);
  console.log(
    `\nCores used: ${cores(serversMsOf(crowd))} by the servers, ${cores(crowd.used.driverMs)} by the model players.`,
  );
  crowd.tally.printErrors();
}

function printMemory({ players, idle, memory }: CrowdFigures): void {
  printTable(
    `Memory with ${players} players, in MB`,
    [idle, ...memory].map((sample) => ({
      minute: sample === idle ? 'empty' : rounded(sample.minute),
      "the game's heap": (sample.heapBytes / 1e6).toFixed(1),
      'the game, resident': Math.round(sample.residentBytes / 1e6),
      Redis: (sample.redisBytes / 1e6).toFixed(1),
    })),
  );
}

function printCosts(crowds: readonly CrowdFigures[], largest: CrowdFigures): void {
  printTable(
    `The cost of one player online, and the last figure times ${rounded(MANY)}`,
    COSTS.map(({ name, of, one, many }) => ({
      cost: `${name}, ${one[0]}`,
      ...Object.fromEntries(
        crowds.map((crowd) => [`among ${crowd.players}`, rounded(eachSecond(crowd, of(crowd)) * one[1])]),
      ),
      [`${rounded(MANY)} players`]: `${rounded(eachSecond(largest, of(largest)) * MANY * many[1])} ${many[0]}`,
    })),
  );
}

function printAims(crowds: readonly CrowdFigures[], largest: CrowdFigures): void {
  const cpuOf = (crowd: CrowdFigures): number => eachSecond(crowd, serversMsOf(crowd));
  const ratioRow = (figure: string, ratio: number, most: number): Record<string, string> => ({
    figure,
    value: ratio.toFixed(2),
    aim: `${most} at most: ${aim(ratio <= most)}`,
  });
  const smallest = at(crowds, 0);
  const cpuRatio = cpuOf(largest) / cpuOf(smallest);
  printTable('Against the aims', [
    ...(crowds.length > 1
      ? [ratioRow(`CPU a player, ${largest.players} against ${smallest.players}`, cpuRatio, LEVEL_COST)]
      : []),
    ...crowds.flatMap(({ players, memory, tally: { errorCount } }) => [
      ratioRow(
        `Heap with ${players}, end against start`,
        memory.at(-1)!.heapBytes / at(memory, 0).heapBytes,
        FLAT_HEAP,
      ),
      { figure: `Errors with ${players}`, value: errorCount, aim: `none: ${verdict(errorCount === 0)}` },
    ]),
  ]);
}

/** The crowds go from the smallest to the largest. */
export function reportCrowds(crowds: readonly CrowdFigures[]): void {
  for (const crowd of crowds) {
    printLatency(crowd);
    printMemory(crowd);
  }
  const largest = at(crowds, crowds.length - 1);
  printCosts(crowds, largest);
  printAims(crowds, largest);
}
