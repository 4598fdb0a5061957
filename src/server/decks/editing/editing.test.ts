import { describe, expect, it } from 'vitest';
import { at } from '../../../rules/lists.ts';
import { FRUIT, importList, wordsOf } from '../../testing/imports.ts';
import { issueRun, sendResult, typeRun } from '../../testing/runs.ts';
import { type Guest, sharedWorld } from '../../testing/world.ts';

const { guest, clock } = await sharedWorld();
const word = (korean: string, ...en: string[]) => ({ korean, meanings: { en } });

async function fruitDeck(): Promise<{ owner: Guest; params: { id: string } }> {
  const owner = await guest({ language: 'en' });
  return { owner, params: { id: (await importList(owner, FRUIT)).deck.id } };
}

describe('a deck', () => {
  it('is created empty, renamed, deleted and brought back', async () => {
    const owner = await guest();
    const { id, wordCount } = await owner.call('POST /api/app/decks', { body: { name: ' Week 1 ' } });
    const params = { id };
    expect(wordCount).toBe(0);
    const renamed = await owner.call('PATCH /api/app/decks/:id', { params, body: { name: '<b>2</b>' } });
    expect(renamed.name).toBe('<b>2</b>');
    await owner.call('DELETE /api/app/decks/:id', { params });
    expect(await owner.call('GET /api/app/decks')).toEqual([]);
    await owner.call('POST /api/app/decks/:id/restore', { params });
    expect(await owner.call('GET /api/app/decks')).toEqual([renamed]);
  });

  it('is searched by page and by theme', async () => {
    const { owner, params } = await fruitDeck();
    const find = async (query: object): Promise<unknown> => {
      const { total, words } = await owner.call('GET /api/app/decks/:id/words', { params, query });
      return [total, ...words.map(({ korean }) => korean)];
    };
    expect(await find({ limit: 1, offset: 1 })).toEqual([3, '포도']);
    expect(await find({ q: 'AP', limit: 1 })).toEqual([2, '사과']);
    expect(await find({ q: '무' })).toEqual([1, '물']);
    expect(await find({ q: '%' })).toEqual([0]);
    expect(await find({ theme: 'Drinks' })).toEqual([1, '물']);
    expect(await owner.call('GET /api/app/decks/:id/themes', { params })).toEqual([
      { name: 'Fruit', wordCount: 2 },
      { name: 'Drinks', wordCount: 1 },
    ]);
  });

  it.each(['csv', 'anki'] as const)(
    'comes back the same from its %s export, homonyms apart',
    async (format) => {
      const { owner, params } = await fruitDeck();
      await owner.call('POST /api/app/decks/:id/words', { params, body: word('사과', 'apology') });
      await owner.call('PATCH /api/app/decks/:id', { params, body: { name: '../"Été" 과일' } });
      const response = await owner.send('GET /api/decks/:id/export', { params, query: { format } });
      expect(response.headers.get('content-disposition')).toMatch(
        /^attachment; filename="Ete\.(csv|txt)"; filename\*=UTF-8''%C3%89t%C3%A9-[%\w]+\.(csv|txt)$/,
      );
      const file = new Uint8Array(await response.arrayBuffer());
      expect(await importList(owner, file, { deckId: params.id })).toMatchObject({
        imported: 4,
        added: 0,
        updated: 0,
      });

      const other = await guest();
      const [copy, original] = [
        await wordsOf(other, (await importList(other, file)).deck.id),
        await wordsOf(owner, params.id),
      ];
      expect(copy.map((copied) => ({ ...copied, id: '' }))).toEqual(
        original.map((kept) => ({ ...kept, id: '' })),
      );
      expect(copy[0]?.id).not.toBe(original[0]?.id);
    },
  );
});

describe('a word', () => {
  it('is added, rewritten, removed and put back in its place', async () => {
    const { owner, params } = await fruitDeck();
    const { id } = await owner.call('POST /api/app/decks/:id/words', {
      params,
      body: word(' 바다', 'see', ''),
    });
    const body = { korean: '바다', meanings: { fr: ['mer'], en: ['sea'] } };
    await owner.call('PUT /api/app/decks/:id/words/:wordId', { params: { ...params, wordId: id }, body });
    const words = await wordsOf(owner, params.id);
    expect(words.at(-1)).toMatchObject({ id, ...body });

    const request = { params, body: { wordIds: [at(words, 0).id, id] } };
    expect(await owner.call('POST /api/app/decks/:id/words/remove', request)).toMatchObject({
      wordCount: 2,
      languages: ['en'],
    });
    expect(await owner.call('POST /api/app/decks/:id/words/restore', request)).toMatchObject({
      wordCount: 4,
      languages: ['fr', 'en'],
    });
    expect(await wordsOf(owner, params.id)).toEqual(words);
  });

  it('is refused when it cannot be typed, or is of another deck', async () => {
    const { owner, params } = await fruitDeck();
    expect(await owner.refusal('POST /api/app/decks/:id/words', { params, body: word('물') })).toMatchObject({
      code: 'word_unplayable',
      message: 'There is no meaning in French or English.',
    });
    const wordId = at(await wordsOf(owner, 'food'), 0).id;
    const refusals = [
      await owner.refusal('PUT /api/app/decks/:id/words/:wordId', {
        params: { ...params, wordId },
        body: word('물', 'a'),
      }),
      await owner.refusal('POST /api/app/decks/:id/words/remove', { params, body: { wordIds: [wordId] } }),
    ];
    expect(refusals).toMatchObject([{ code: 'word_not_found' }, { code: 'word_not_found' }]);
  });

  it('may be removed, and its deck deleted, while a run on it waits', async () => {
    const { owner, params } = await fruitDeck();
    const ticket = await issueRun(owner, { source: params.id, mode: 'interpreter' });
    const wordIds = (await wordsOf(owner, params.id)).map(({ id }) => id);
    await owner.call('POST /api/app/decks/:id/words/remove', { params, body: { wordIds } });
    await owner.call('DELETE /api/app/decks/:id', { params });
    const { log } = typeRun(ticket);
    clock.advance(log.endedAt);
    expect((await sendResult(owner, ticket, log)).score).toBeGreaterThan(0);
  });
});
