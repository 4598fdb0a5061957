import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import type { DeckEntry, WordEntry } from '../../content/words/deck.ts';
import { BUILT_IN_DECKS, toWord } from '../../content/words/index.ts';
import { at } from '../../rules/lists.ts';
import { rolledBack } from '../testing/rolled-back.ts';
import { issueRun } from '../testing/runs.ts';
import { sharedWorld, type Guest } from '../testing/world.ts';
import { DeckRow } from './deck.entity.ts';
import { findReadableWords } from './readable.ts';
import { seedDecks } from './seed-decks.ts';
import { fromWordRow, WordRow } from './word.entity.ts';

const { guest, dataSource } = await sharedWorld();

/** A deck with one word in use, which has no French meaning, and one retired. */
async function addOwnDeck(owner: Guest): Promise<string> {
  const id = randomUUID();
  const names = { fr: 'À moi', en: 'Mine' };
  const word = {
    deckId: id,
    korean: '비',
    koreanVariants: [],
    examples: [],
    meanings: { fr: [], en: ['rain'] },
    position: 0,
  };
  await dataSource.manager.insert(DeckRow, { id, ownerId: owner.id, names, position: 0, retired: false });
  await dataSource.manager.insert(
    WordRow,
    [false, true].map((retired) => ({ ...word, id: randomUUID(), retired })),
  );
  return id;
}

describe('built-in decks', () => {
  it.each(['fr', 'en'] as const)('are listed in teaching order, named in %s', async (language) => {
    expect(await (await guest({ language })).call('GET /api/decks')).toEqual(
      BUILT_IN_DECKS.map(({ id, name, koreanName, words }) => ({
        id,
        name: name[language],
        names: name,
        koreanName,
        builtIn: true,
        level: expect.any(String),
        wordCount: words.length,
        languages: ['fr', 'en'],
      })),
    );
  });

  it('have the level of most of their words', async () => {
    const decks = await (await guest()).call('GET /api/decks');
    const levels = ['animals', 'society-2'].map((id) => decks.find((deck) => deck.id === id)?.level);
    expect(levels).toEqual(['beginner', 'intermediate']);
  });

  it('give their words whole', async () => {
    const { id, words } = at(BUILT_IN_DECKS, 0);
    expect(await (await guest()).call('GET /api/decks/:id/words', { params: { id } })).toEqual(
      words.map((entry) => ({ ...toWord(entry), audio: null })),
    );
  });

  it('are the same in the database, from which Review reads them', async () => {
    const words = BUILT_IN_DECKS.flatMap((deck) => deck.words.map(toWord));
    const rows = await findReadableWords(
      dataSource.manager,
      (await guest()).id,
      words.map(({ id }) => id),
    );
    expect(rows.map(fromWordRow)).toEqual(words);
  });
});

describe("a player's own deck", () => {
  it('comes last, without its retired words', async () => {
    const owner = await guest();
    const id = await addOwnDeck(owner);
    expect((await owner.call('GET /api/decks')).at(-1)).toMatchObject({ id, builtIn: false, wordCount: 1 });
    expect(await owner.call('GET /api/decks/:id/words', { params: { id } })).toHaveLength(1);
  });

  it('is, to another player, like one that does not exist', async () => {
    const other = await guest();
    for (const id of [await addOwnDeck(await guest()), 'nothing']) {
      expect(await other.refusal('GET /api/decks/:id/words', { params: { id } })).toMatchObject({
        code: 'deck_not_found',
      });
    }
    expect(await other.call('GET /api/decks')).toHaveLength(BUILT_IN_DECKS.length);
  });

  it('is played in the language of its meanings, whichever is asked for', async () => {
    const owner = await guest();
    const body = { kind: 'classic', mode: 'translator', source: await addOwnDeck(owner), pace: 40 } as const;
    expect((await issueRun(owner, { ...body, language: 'en' })).plan.items).toHaveLength(1);
    expect((await issueRun(owner, { ...body, language: 'fr' })).plan.language).toBe('en');
  });
});

describe('seeding', () => {
  const word = (id: string, ko: string): WordEntry => ({ id, ko, pos: 'noun', fr: ['mot'], en: ['word'] });
  const deck = (id: string, ...words: WordEntry[]): DeckEntry => ({
    id,
    name: { fr: id, en: id },
    koreanName: '말',
    words,
  });

  it('changes nothing the second time', () =>
    rolledBack(dataSource, async (manager) => {
      const read = (): Promise<unknown> =>
        manager.query('SELECT ctid, * FROM words WHERE deck_id = ANY($1) ORDER BY id', [
          BUILT_IN_DECKS.map(({ id }) => id),
        ]);
      const before = await read();
      await seedDecks(manager, BUILT_IN_DECKS);
      expect(await read()).toEqual(before);
    }));

  it('rewrites no word that is unchanged in a new release', () =>
    rolledBack(dataSource, async (manager) => {
      const read = (): Promise<unknown> =>
        manager.query("SELECT ctid FROM words WHERE deck_id = 'food' ORDER BY id");
      const before = await read();
      await seedDecks(manager, [...BUILT_IN_DECKS, deck('more', word('a', '가'))]);
      expect(await read()).toEqual(before);
      expect(await manager.countBy(WordRow, { deckId: 'more' })).toBe(1);
    }));

  it("corrects, moves, retires and brings back words, and leaves players' decks alone", async () => {
    const ownDeck = await addOwnDeck(await guest());
    await rolledBack(dataSource, async (manager) => {
      const read = (id: string): Promise<WordRow | null> => manager.findOneBy(WordRow, { id });
      await seedDecks(manager, [deck('one', word('a', '가')), deck('two', word('b', '나'), word('c', '다'))]);
      await seedDecks(manager, [deck('one', word('b', '너'), word('a', '가'))]);
      expect(await read('b')).toMatchObject({ deckId: 'one', position: 0, korean: '너', retired: false });
      expect(await read('c')).toMatchObject({ korean: '다', retired: true });
      expect(await manager.findOneBy(DeckRow, { id: 'two' })).toMatchObject({ retired: true });
      expect(await manager.findOneBy(DeckRow, { id: ownDeck })).toMatchObject({ retired: false });
      expect(await manager.countBy(WordRow, { deckId: ownDeck, retired: false })).toBe(1);

      await seedDecks(manager, [deck('two', word('c', '다'))]);
      expect(await read('c')).toMatchObject({ retired: false });
    });
  });
});
