import type { EntityManager } from 'typeorm';
import type { Account } from '../../api/account.ts';
import { at } from '../../rules/lists.ts';

export async function describeAccount(manager: EntityManager, playerId: string): Promise<Account> {
  const rows = await manager.query<(Omit<Account, 'createdAt'> & { createdAt: Date })[]>(
    `SELECT id, name, language, created_at AS "createdAt",
       (SELECT name FROM accounts WHERE player_id = $1) AS "signInName",
       (SELECT count(*)::integer FROM sessions WHERE player_id = $1) AS sessions
     FROM players WHERE id = $1`,
    [playerId],
  );
  const { createdAt, ...account } = at(rows, 0);
  return { ...account, createdAt: createdAt.toISOString() };
}
