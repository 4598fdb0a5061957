import { describe, expect, it } from 'vitest';
import { DICTIONARY } from '../../../content/words/dictionary.ts';
import { GRADING } from '../../../rules/learning/memory/tuning.ts';
import { at } from '../../../rules/lists.ts';
import { DAY_MS } from '../../testing/clock.ts';
import { gradesOf, issueReview } from '../../testing/reviews.ts';
import { sharedWorld } from '../../testing/world.ts';

const { guest, clock } = await sharedWorld();

async function reader() {
  const player = await guest({ language: 'en' });
  const tap = (korean: string, word: string, translation?: string) =>
    player.call('GET /api/app/lookup', { query: { korean, at: korean.indexOf(word), translation } });
  const salt = async () => at(await tap('소금을 주세요.', '소금'), 0);
  const params = { id: (await salt()).word.id };
  return { player, tap, salt, params, add: () => player.call('PUT /api/app/review/words/:id', { params }) };
}

describe('a tap', async () => {
  const { tap } = await reader();

  it('gives the word, and names what it carries', async () => {
    expect((await tap('학교에서 밥을 먹었어요.', '었'))[0]).toMatchObject({
      word: { korean: '먹다' },
      parts: [{ pattern: '-았/었-', name: { en: 'past', fr: 'passé' } }, { pattern: '-아/어요' }],
      isInReview: false,
    });
  });

  it.each([
    ['The pear is big.', 'pear'],
    ['Les bateaux sont grands.', 'boat'],
  ])('picks the homonym that “%s” means', async (translation, meaning) => {
    expect((await tap('배가 커요.', '배', translation))[0]?.word.meanings.en).toContain(meaning);
  });

  it('picks, in its own example, each of the words that are spelt 배', async () => {
    const homonyms = DICTIONARY.sensesOf('배');
    expect(homonyms.length).toBeGreaterThan(2);
    for (const { id, examples } of homonyms)
      expect((await tap(at(examples, 0).korean, '배'))[0]?.word.id).toBe(id);
  });

  it('finds nothing for an unknown word, or between words', async () => {
    expect([await tap('뷁을 봐요.', '뷁'), await tap('물 주세요.', ' ')]).toEqual([[], []]);
  });
});

describe('a word added to Review', () => {
  it('rests, is asked the same day, and keeps its schedule if added again', async () => {
    const { player, salt, params, add } = await reader();
    await player.call('PATCH /api/app/review/settings', { body: { newWordsPerDay: 0 } });
    clock.advance(DAY_MS - (clock.now() % DAY_MS));
    expect(await add()).toEqual({ addedDeck: null });
    expect(await salt()).toMatchObject({ isInReview: true });
    expect(await player.call('GET /api/app/review', { query: {} })).toMatchObject({ resting: { count: 1 } });

    clock.advance(GRADING.justShownMs);
    const ticket = await issueReview(player);
    expect(ticket.plan.items).toMatchObject([{ wordId: params.id }]);
    await gradesOf(player, clock, ticket);
    const { cards } = await player.call('GET /api/app/words/:id', { params });
    expect(cards.interpreter?.reviews).toBe(1);
    await add();
    expect(await player.call('GET /api/app/words/:id', { params })).toMatchObject({ cards });
  });

  it('loses its mark', async () => {
    const { player, salt, params, add } = await reader();
    await add();
    await player.call('PUT /api/app/word-marks', { body: { wordIds: [params.id], mark: 'suspended' } });
    expect(await salt()).toMatchObject({ isInReview: false });
    await add();
    expect(await salt()).toMatchObject({ isInReview: true });
  });

  it('brings its deck, last, if that did not feed Review', async () => {
    const { player, salt, params, add } = await reader();
    await add();
    await player.call('PATCH /api/app/review/settings', { body: { deckIds: ['greetings'] } });
    expect(await salt()).toMatchObject({ isInReview: false });
    expect((await add()).addedDeck).not.toBeNull();
    const { deckId } = await player.call('GET /api/app/words/:id', { params });
    expect((await player.call('GET /api/app/review/settings')).deckIds).toEqual(['greetings', deckId]);
  });
});
