import type { DataSource } from 'typeorm';
import { applyMigrations } from '../../database/migrate.ts';
import { MIGRATIONS } from '../../database/schema.ts';

export const OLD_PLAYER = '00000000-0000-4000-8000-000000001446';

/** Fills an empty database as a release with only three migrations would: one player, and a deck of two words. */
export function buildOldWorld(dataSource: DataSource): Promise<void> {
  return dataSource.transaction(async (manager) => {
    await applyMigrations(manager, MIGRATIONS.slice(0, 3));
    await manager.query(`
      INSERT INTO players VALUES ('${OLD_PLAYER}', 'Sejong', 'en', '2020-10-09 12:00:00.123456+09');
      INSERT INTO decks VALUES ('old', '${OLD_PLAYER}', '{"fr": "Vieux", "en": "Old"}', NULL, 0, false);
      INSERT INTO words (id, deck_id, position, korean, korean_variants, meanings, retired)
      SELECT 'old-' || n, 'old', n, '글', '[]', '{"fr": [], "en": ["writing"]}', false FROM generate_series(1, 2) AS n`);
  });
}
