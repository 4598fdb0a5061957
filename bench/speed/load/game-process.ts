// The built command, in a process of its own, with gauges that the benchmark reads from outside.
import { subscribe } from 'node:diagnostics_channel';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sum } from '../../../src/rules/lists.ts';
import type * as Time from '../../../src/server/clock.ts';
import { answerCalls, GAUGES } from '../duel-process.ts';

const built = (file: string): string => new URL(`../../../dist/${file}`, import.meta.url).href;

function countQueries(): () => number {
  const { Client } = createRequire(import.meta.url)('pg') as {
    Client: { prototype: { query: (...parts: unknown[]) => unknown } };
  };
  const { query } = Client.prototype;
  let count = 0;
  Client.prototype.query = function (...parts) {
    count++;
    return query.apply(this, parts);
  };
  return () => count;
}

function countBytesSent(): () => number {
  const open = new Set<Socket>();
  let byClosed = 0;
  subscribe('net.server.socket', (message) => {
    const { socket } = message as { socket: Socket };
    open.add(socket);
    socket.once('close', () => {
      open.delete(socket);
      byClosed += socket.bytesWritten;
    });
  });
  return () => byClosed + sum([...open].map(({ bytesWritten }) => bytesWritten));
}

const [queries, bytesSent] = [countQueries(), countBytesSent()];

let skippedMs = 0;
const { systemClock } = (await import(built('server/clock.js'))) as typeof Time;
const realClock = { now: systemClock.now.bind(systemClock), wakeAt: systemClock.wakeAt.bind(systemClock) };
systemClock.now = () => realClock.now() + skippedMs;
systemClock.wakeAt = (instant, wake) => realClock.wakeAt(instant - skippedMs, wake);

const profiler = new Session();

const calls = {
  usage: () => ({ cpuMs: GAUGES.cpuMs(), queries: queries(), bytesSent: bytesSent() }),
  memory: async () => ({ heapBytes: await GAUGES.heapBytes(), residentBytes: process.memoryUsage.rss() }),
  /** Moves the game's clock, so that players can have a past without the wait. Never during a duel. */
  skip: (ms: number): void => void (skippedMs += ms),
  async startProfile(): Promise<void> {
    if (!process.env.LOAD_PROFILE) return;
    profiler.connect();
    await profiler.post('Profiler.enable');
    await profiler.post('Profiler.start');
  },
  async saveProfile(): Promise<void> {
    const file = process.env.LOAD_PROFILE;
    if (file) writeFileSync(file, JSON.stringify((await profiler.post('Profiler.stop')).profile));
  },
};

export type GameCalls = typeof calls;

const folder = mkdtempSync(join(tmpdir(), 'typhoon-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
// Ahead of the command's own listeners, which would wait for duels.
process.on('SIGTERM', () => process.exit()).on('SIGINT', () => process.exit());

console.log = (line: string) => {
  const port = /ready at http:\S+:(\d+)/.exec(line)?.[1];
  if (port) answerCalls(Number(port), calls);
};
process.argv.push('--port', '0', '--data-dir', folder);
if (process.env.REDIS_URL) process.argv.push('--node-id', 'bench');
await import(built('cli/main.js'));
