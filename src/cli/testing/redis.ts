import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { startChild, type Child } from './child.ts';
import { freePort } from './ports.ts';

export interface Redis {
  readonly url: string;
  pid(): number;
  /** Kills it. It keeps nothing on disk. */
  stop(): Promise<void>;
  /** After `stop`: empty, on the same port. */
  start(): Promise<void>;
}

export function hasRedis(): boolean {
  return spawnSync('redis-server', ['--version']).status === 0;
}

/** A throwaway server on 127.0.0.1. */
export async function startRedis(): Promise<Redis> {
  if (!hasRedis()) throw new Error('Redis is not installed: apt-get install redis-server');
  const port = await freePort();
  let server: Child;
  const start = async (): Promise<void> => {
    const flags = [
      '--bind',
      '127.0.0.1',
      '--port',
      String(port),
      '--save',
      '',
      '--dbfilename',
      `${port}.none`,
    ];
    server = startChild('redis-server', flags, { cwd: tmpdir() });
    await server.printed(/Ready to accept connections/);
  };
  await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    pid: () => server.pid,
    start,
    stop: async () => void (await server.stop('SIGKILL')),
  };
}
