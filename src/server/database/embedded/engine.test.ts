import { DataSource } from 'typeorm';
import { expect, it, onTestFinished } from 'vitest';
import { migratedDump } from '../../testing/scratch.ts';
import { EngineSocket } from './engine-socket.ts';
import { Engine } from './engine.ts';

it('rolls back what a broken connection left open, and fails queries once stopped', async () => {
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
  await (await connect(socket)).query('BEGIN; CREATE TABLE abandoned (id integer)');
  socket.destroy();

  const second = await connect(new EngineSocket(engine));
  expect(await second.query("SELECT to_regclass('abandoned') AS found")).toEqual([{ found: null }]);
  await engine.stop();
  await expect(second.query('SELECT 1')).rejects.toThrow('the embedded database has stopped');
});
