import { describe, expect, it } from 'vitest';
import { feedWith } from '../testing/reviews.ts';
import { sharedWorld } from '../testing/world.ts';

const { guest, dataSource } = await sharedWorld();

describe('the dictionary', async () => {
  const players = { en: await guest({ language: 'en' }), fr: await guest({ language: 'fr' }) };
  const find = async (q: string, language: 'fr' | 'en' = 'en'): Promise<string[]> =>
    (await players[language].call('GET /api/dictionary', { query: { q } })).map(({ korean }) => korean);

  it.each([
    ['먹었어요', '먹다'],
    ['먹었어요'.normalize('NFD'), '먹다'],
    [' 추워요! ', '춥다'],
    ['먹고  싶어요', '먹다'],
    ['학교에서', '학교'],
    ['학교에 가요', '학교'],
    ['안녕 하세요?', '안녕하세요'],
    ['ÉCOLE', '학교'],
    ['l’ecole', '학교'],
    ['école'.normalize('NFD'), '학교'],
    ['the School', '학교'],
    ['to eat', '먹다'],
    ['eat', '먹다'],
    ['manger', '먹다'],
  ])('gives for “%s” first %s', async (q, korean) => {
    expect((await find(q))[0]).toBe(korean);
  });

  it('gives each word that a form can be, once', async () => {
    const found = await find('들어요');
    expect(found).toEqual(expect.arrayContaining(['듣다', '들다']));
    expect(found.filter((korean) => korean === '듣다')).toHaveLength(1);
  });

  it('reads a meaning in the player’s language first', async () => {
    expect((await find('pain', 'fr'))[0]).toBe('빵');
    expect((await find('pain', 'en')).indexOf('빵')).toBeGreaterThan(0);
  });

  it.each(['', '%', '먹엇어요', 'gkrry', 'ㅋ'.repeat(100)])('finds nothing for “%s”', async (q) => {
    expect(await find(q)).toEqual([]);
  });

  it('refuses a long text', async () => {
    expect(await players.en.refusal('GET /api/dictionary', { query: { q: '가'.repeat(101) } })).toMatchObject(
      {
        code: 'invalid_request',
      },
    );
  });
});

describe('a search by any form', async () => {
  const player = await guest({ language: 'en' });
  const { deckId } = await feedWith(dataSource, player, [
    ['꾸물거리다', 'to dawdle'],
    ['도롱뇽', 'salamander'],
  ]);

  it.each([
    ['먹었어요', '먹다'],
    ['학교에서는', '학교'],
    ['꾸물거렸어요', '꾸물거리다'],
  ])('finds, among all words, for %s first %s', async (q, korean) => {
    expect((await player.call('GET /api/app/words', { query: { q } }))[0]).toMatchObject({ korean });
  });

  it.each([
    ['verbs-first', '먹었어요', '먹다'],
    [deckId, '도롱뇽을', '도롱뇽'],
  ])('finds a word in a deck (%#)', async (id, q, korean) => {
    expect(await player.call('GET /api/app/decks/:id/words', { params: { id }, query: { q } })).toMatchObject(
      {
        total: 1,
        words: [{ korean }],
      },
    );
  });
});
