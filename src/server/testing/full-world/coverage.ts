import type { DataSource } from 'typeorm';
import { DUEL_KINDS } from '../../../api/duel.ts';
import { ledgerReasonSchema } from '../../../api/ledger.ts';
import { WINNERS } from '../../../rules/combat/fight.ts';
import { MODES, TICKET_KINDS } from '../../../rules/typhoon/plan.ts';
import { SITE_TYPES } from '../../../rules/world/site.ts';
import { countRows } from '../tables.ts';

const BOTH = ['true', 'false'];

/** A table, an expression on its rows, and the values that it must take. */
const KINDS: readonly (readonly [string, string, readonly string[]])[] = [
  ['players', 'suspended_at IS NULL', BOTH],
  ['ledger_entries', `reason ->> 'kind'`, ledgerReasonSchema.options.map(({ shape }) => shape.kind.value)],
  ['decks', 'retired', BOTH],
  ['words', 'retired', BOTH],
  ['runs', 'kind', TICKET_KINDS],
  ['runs', 'mode', MODES],
  ['fights', 'winner', WINNERS],
  ['duels', `settings ->> 'kind'`, DUEL_KINDS],
  ['word_memories', 'state', ['learning', 'learned', 'known', 'suspended']],
  ['sites', 'type', SITE_TYPES],
  ['animals', 'origin', ['starter', 'adopted', 'bred', 'bought']],
  ['offers', `goods ->> 'kind'`, ['food', 'animal']],
  ['class_assignments', 'deck_id IS NULL', BOTH],
];

/** The tables that are empty, and the kinds of row that no table holds. */
export async function missingRecords(dataSource: DataSource): Promise<string[]> {
  const missing = Object.entries(await countRows(dataSource)).flatMap(([table, count]) =>
    count ? [] : table,
  );
  for (const [table, expression, wanted] of KINDS) {
    const rows = await dataSource.query<{ kind: string }[]>(
      `SELECT DISTINCT (${expression})::text AS kind FROM ${table}`,
    );
    const absent = wanted.filter((value) => !rows.some(({ kind }) => kind === value));
    missing.push(...absent.map((value) => `${table} where ${expression} is ${value}`));
  }
  return missing;
}
