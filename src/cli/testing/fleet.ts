import { type Launched, launchMain } from './launch.ts';
import { type Nginx, startNginx } from './nginx.ts';
import { freePort } from './ports.ts';
import { startPostgres } from './postgres.ts';
import { type Redis, startRedis } from './redis.ts';

export type NodeId = 'a' | 'b';

export interface Fleet {
  readonly nginx: Nginx;
  readonly redis: Redis;
  readonly ports: Record<NodeId, number>;
  readonly environment: NodeJS.ProcessEnv;
  readonly nodes: Record<NodeId, Launched>;
  /** Starts a process again under its name, once it has ended. */
  restart(id: NodeId): Promise<void>;
  stop(): Promise<void>;
}

/** Two processes, started together on an empty PostgreSQL and Redis, behind the shipped nginx configuration. */
export async function startFleet(main: string): Promise<Fleet> {
  const [postgres, redis] = await Promise.all([startPostgres({ fsync: 'off' }), startRedis()]);
  const ports = { a: await freePort(), b: await freePort() };
  const nginx = await startNginx(ports);
  const environment = { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url };
  const launch = (id: NodeId): Launched => {
    const flags = `--port ${ports[id]} --node-id ${id} --trust-proxy 127.0.0.1`;
    return launchMain(main, flags.split(' '), environment);
  };
  const nodes = { a: launch('a'), b: launch('b') };
  const stop = async (): Promise<void> => {
    await Promise.all([nodes.a.stop('SIGKILL'), nodes.b.stop('SIGKILL'), nginx.stop()]);
    await Promise.all([redis.stop(), postgres.remove()]);
  };
  await Promise.all([nodes.a.url(), nodes.b.url()]).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  const restart = async (id: NodeId): Promise<void> => {
    nodes[id] = launch(id);
    await nodes[id].url();
  };
  return { nginx, redis, ports, environment, nodes, restart, stop };
}
