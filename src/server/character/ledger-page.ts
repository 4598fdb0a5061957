import type { EntityManager } from 'typeorm';
import type { LedgerEntry } from '../../api/ledger.ts';
import type { PageQuery } from '../../api/paging.ts';
import { LedgerEntryRow } from './ledger-entry.entity.ts';
import { readPage, type PagedList } from './pages.ts';

const ENTRIES: PagedList<LedgerEntryRow> = {
  entity: LedgerEntryRow,
  columns: ['sourceKey', 'createdAt', 'reason', 'xp', 'mana', 'gold'],
  identify: (sourceKey) => ({ sourceKey }),
};

export async function listLedger(
  manager: EntityManager,
  characterId: string,
  query: PageQuery,
): Promise<LedgerEntry[]> {
  const rows = await readPage(manager, ENTRIES, characterId, query);
  return rows.map(({ sourceKey, createdAt, reason, xp, mana, gold }) => ({
    id: sourceKey,
    createdAt: createdAt.toISOString(),
    reason,
    xp,
    mana,
    gold,
  }));
}
