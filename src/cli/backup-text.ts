import { resolve } from 'node:path';
import type { BackupSummary } from '../server/backup/format.ts';
import type { StoredChoice } from '../server/database/open-database.ts';

export function describeStore(database: StoredChoice): string {
  return database.kind === 'server' ? 'the PostgreSQL database of DATABASE_URL' : resolve(database.path);
}

export function describeContents({ rows }: BackupSummary): string {
  const players = rows.players ?? 0;
  const total = Object.values(rows).reduce((sum, count) => sum + count, 0);
  return `${players.toLocaleString('en')} ${players === 1 ? 'player' : 'players'} (${total.toLocaleString('en')} rows)`;
}

export function describeOrigin({ header }: BackupSummary): string {
  return `made on ${header.createdAt.slice(0, 16).replace('T', ' at ')} UTC by release ${header.release}`;
}
