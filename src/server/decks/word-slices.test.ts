import { beforeAll, expect, it, vi } from 'vitest';
import { raw, sql } from '../database/sql.ts';
import { seedDeck } from '../testing/large-player.ts';
import { type Guest, sharedWorld } from '../testing/world.ts';
import { EDITED_COLUMNS } from './stored-words.ts';
import { searchDecks, SLICE_SIZES } from './word-slices.ts';
import { type ExportedWord, writeAnkiText, writeCsv } from './writing/write-deck.ts';

const { dataSource, guest } = await sharedWorld();
let owner: Guest;
let large: string;
let deckIds: string[];

beforeAll(async () => {
  owner = await guest();
  large = await seedDeck(dataSource, owner.id, SLICE_SIZES.scanned + 700);
  deckIds = [await seedDeck(dataSource, owner.id, 30), large];
  deckIds.push(await seedDeck(dataSource, owner.id, 0), await seedDeck(dataSource, owner.id, 30));
  await dataSource.query(
    'UPDATE words SET retired = true WHERE deck_id = $1 AND position BETWEEN 400 AND 1100',
    [large],
  );
});

it.each([
  [0, 20],
  [150, 100],
  [420, 100],
  [900, 500],
  [5000, 10],
])('a search in slices finds what one query would, from %i', async (offset, limit) => {
  const rank = 'position % 3';
  const all = await dataSource.query<{ id: string }[]>(
    `SELECT id FROM words WHERE deck_id = ANY($1) AND NOT retired AND strpos(search_text, '2') > 0
     ORDER BY ${rank}, array_position($1, deck_id), position`,
    [deckIds],
  );
  const search = {
    playerId: owner.id,
    condition: sql`strpos(search_text, ${'2'}) > 0`,
    rank: raw(rank),
    limit,
    offset,
  };
  expect(await searchDecks(dataSource.manager, deckIds, search)).toEqual({
    total: all.length,
    ids: all.slice(offset, offset + limit).map(({ id }) => id),
  });
});

it('a deck is streamed whole, in every format', async () => {
  const params = { id: large };
  const words = await sql<ExportedWord>`
    SELECT ${EDITED_COLUMNS} FROM words WHERE deck_id = ${large} AND NOT retired ORDER BY position`.all(
    dataSource.manager,
  );
  const download = async (format: string): Promise<string> => {
    const response = await owner.send('GET /api/decks/:id/export', { params, query: { format } });
    expect(response.headers.has('content-length')).toBe(false);
    return Buffer.from(await response.arrayBuffer()).toString();
  };
  expect(await download('csv')).toBe(writeCsv(words));
  expect(await download('anki')).toBe(writeAnkiText(words, 'Grande'));
  const listed = await owner.call('GET /api/decks/:id/words', { params });
  expect(listed.map(({ id }) => id)).toEqual(words.map(({ id }) => id));
});

it.each(['GET /api/app/decks/:id/words', 'GET /api/app/words'] as const)(
  '%s looks at a slice at a time',
  async (key) => {
    const query = vi.spyOn(dataSource.logger, 'logQuery');
    await owner.call(key, { params: { id: large }, query: { q: 'nothing like it' } });
    const scans = query.mock.calls.filter(([text]) => text.includes('strpos(word.search_text'));
    query.mockRestore();
    expect(scans.length).toBeGreaterThan(1);
  },
);
