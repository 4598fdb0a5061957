import { describe, expect, it } from 'vitest';
import { ReviewSettingsRow } from '../learning/memory/settings.entity.ts';
import { sharedWorld } from '../testing/world.ts';
import { findRows, insertRows, saveRows } from './rows.ts';

const { dataSource, guest } = await sharedWorld();
const { manager } = dataSource;

const AWKWARD = ['NULL', '', '{a,"b"}', 'back\\slash', "'); --", ' 한글\n🙂 '];

describe('rows by prepared statements', () => {
  it('are written and read as TypeORM would, whatever their text', async () => {
    const { id: playerId } = await guest();
    for (const timeZone of [...AWKWARD, null]) {
      const row = { playerId, timeZone, newWordsPerDay: 3, deckIds: timeZone === null ? null : AWKWARD };
      await saveRows(manager, ReviewSettingsRow, [row]);
      expect(await manager.findBy(ReviewSettingsRow, { playerId })).toEqual([row]);
      expect(await findRows(manager, ReviewSettingsRow, 'player_id = $1', [playerId])).toEqual([row]);
    }
    expect(
      await findRows(manager, ReviewSettingsRow, 'player_id = $1 AND deck_ids IS NULL', [playerId]),
    ).toHaveLength(1);
  });

  it('are not replaced by an insert', async () => {
    const row = { playerId: (await guest()).id, timeZone: null, newWordsPerDay: 3, deckIds: [] };
    await insertRows(manager, ReviewSettingsRow, [row]);
    await expect(insertRows(manager, ReviewSettingsRow, [row])).rejects.toMatchObject({ code: '23505' });
  });
});
