import { createDump } from '../../database/open-database.ts';
import { migratedDump } from '../../testing/scratch.ts';
import { checkBackup } from '../read-backup.ts';
import { replaceWorld } from '../replace-world.ts';

/** The files of a database in memory with this backup restored, for `createApp` to start from. */
export async function restoredDump(file: string): Promise<Uint8Array> {
  const { header } = await checkBackup(file);
  return createDump((dataSource) => replaceWorld(dataSource, file, header, true), migratedDump());
}
