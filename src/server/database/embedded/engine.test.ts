import { DataSource } from 'typeorm';
import { expect, it, onTestFinished } from 'vitest';
import { migratedDump } from '../../testing/scratch.ts';
import { prepared } from '../prepared.ts';
import { EngineSocket } from './engine-socket.ts';
import { Engine } from './engine.ts';

it('forgets what a broken connection left, and fails queries once stopped', async () => {
  const engine = await Engine.start({ dump: migratedDump() });
  onTestFinished(() => engine.stop());
  const connect = (socket: EngineSocket): Promise<DataSource> =>
    new DataSource({
      type: 'postgres',
      username: 'postgres',
      poolSize: 1,
      extra: { stream: () => socket },
    }).initialize();

  const socket = new EngineSocket(engine);
  const first = await connect(socket);
  const echo = prepared('echo', 'SELECT $1::integer AS n');
  await echo(first.manager, [1]);
  await first.query('BEGIN; CREATE TABLE abandoned (id integer)');
  socket.destroy();

  const second = await connect(new EngineSocket(engine));
  expect(await second.query("SELECT to_regclass('abandoned') AS found")).toEqual([{ found: null }]);
  expect(await echo(second.manager, [2])).toEqual([{ n: 2 }]);
  await engine.stop();
  await expect(second.query('SELECT 1')).rejects.toThrow('the embedded database has stopped');
});
