import { describe, expect, it } from 'vitest';
import type { PlacementStep } from '../../../api/placement.ts';
import { BUILT_IN_DECKS, toWord } from '../../../content/words/index.ts';
import { CHECKS, REVIEW } from '../../../rules/learning/memory/tuning.ts';
import { rankWords } from '../../../rules/learning/placement/placement.ts';
import { at } from '../../../rules/lists.ts';
import { DAY_MS } from '../../testing/clock.ts';
import { answerAll, gradesOf, issueReview } from '../../testing/reviews.ts';
import { type Guest, sharedWorld } from '../../testing/world.ts';
import { countWordsLearned } from '../standing.ts';

const { guest, clock, dataSource } = await sharedWorld();
const ranked = rankWords(BUILT_IN_DECKS.flatMap(({ words }) => words.map(toWord)));
const [first, second] = [at(BUILT_IN_DECKS, 0), at(BUILT_IN_DECKS, 1)];

/** Answers as someone who knows the easiest `size` words, and passes on the others. */
async function takeTest(player: Guest, size: number): Promise<PlacementStep & { step: 'result' }> {
  const answers: (number | null)[] = [];
  for (;;) {
    const body = { seed: 7, language: 'en', answers } as const;
    const step = await player.call('POST /api/app/vocabulary-placement', { body });
    if (step.step === 'result') return step;
    const senses = ranked.slice(0, size).filter(({ korean }) => korean === step.korean);
    const known = step.choices.findIndex((choice) =>
      senses.some(({ meanings }) => meanings.en[0] === choice),
    );
    answers.push(known < 0 ? null : known);
  }
}

const summaryOf = (player: Guest, deck?: string) =>
  player.call('GET /api/app/review', { query: deck ? { deck } : {} });
const knowDeck = (player: Guest) => player.call('PUT /api/app/taken-words', { body: { deck: first.id } });

describe('the vocabulary placement', () => {
  it('moves Review past the known words, pays nothing, and can be undone', async () => {
    const player = await guest();
    const hero = await player.call('GET /api/character');
    const { size, taken } = await takeTest(player, 800);
    expect(Math.abs(size - 800)).toBeLessThan(160);
    expect(await player.call('GET /api/app/taken-words', { query: {} })).toEqual({ count: taken });
    expect((await summaryOf(player)).newWords.deck?.id).not.toBe(first.id);
    const { studyWordIds } = await issueReview(player);
    expect(studyWordIds).toHaveLength(REVIEW.newWordsPerRun);
    expect(ranked.slice(0, taken).filter(({ id }) => studyWordIds.includes(id))).toEqual([]);
    expect(await player.call('GET /api/character')).toEqual(hero);
    expect(await countWordsLearned(dataSource.manager, player.id)).toBe(0);

    await player.call('DELETE /api/app/taken-words', { query: {} });
    expect((await issueReview(player)).studyWordIds[0]).toBe(first.words[0]?.id);
  });

  it('leaves a beginner at the first word', async () => {
    expect(await takeTest(await guest(), 0)).toMatchObject({ taken: 0 });
  });
});

describe('a deck taken as known', () => {
  it('keeps the words already met, and undoing it leaves the player’s own marks', async () => {
    const player = await guest();
    await gradesOf(player, clock, await issueReview(player));
    const own = { wordIds: [at(first.words, first.words.length - 1).id], mark: 'known' as const };
    await player.call('PUT /api/app/word-marks', { body: own });
    expect(await knowDeck(player)).toEqual({ count: first.words.length - REVIEW.newWordsPerRun - 1 });
    expect((await summaryOf(player)).newWords.deck?.id).toBe(second.id);

    await player.call('DELETE /api/app/taken-words', { query: { deck: first.id } });
    expect((await summaryOf(player)).newWords.deck?.id).toBe(first.id);
    const known = await player.call('GET /api/app/words', { query: { state: 'known' } });
    expect(known.map(({ id }) => id)).toEqual(own.wordIds);
  });

  it('is checked a few words a day, however long the player was away', async () => {
    const player = await guest();
    await player.call('PATCH /api/app/review/settings', { body: { newWordsPerDay: 0 } });
    const { count } = await knowDeck(player);
    expect((await summaryOf(player)).next).toBeNull();
    clock.advance(20 * DAY_MS);
    expect((await summaryOf(player)).due).toEqual({ interpreter: CHECKS.wordsPerDay, translator: 0 });

    const ticket = await issueReview(player);
    let turn = 0;
    const log = answerAll(ticket, (table) => turn++ === 0 && table.send('hint'));
    const words = await gradesOf(player, clock, ticket, log);
    expect(ticket.studyWordIds).toEqual([]);
    expect(words.filter(({ state }) => state === 'learning')).toHaveLength(CHECKS.wordsPerDay);
    for (const { grade, dueInDays } of words)
      expect(dueInDays).toBe(grade === 'again' ? 1 : CHECKS.otherSkillDays);
    expect(await summaryOf(player)).toMatchObject({ next: null, resting: null });
    expect(await player.call('GET /api/app/taken-words', { query: {} })).toEqual({
      count: count - words.length,
    });
  });

  it('is still taught in its own review, so that homework can be done', async () => {
    const player = await guest();
    await knowDeck(player);
    expect(await summaryOf(player, first.id)).toMatchObject({
      deck: { learned: 0 },
      next: { step: 'new_words' },
    });
    const words = await gradesOf(player, clock, await issueReview(player, { deck: first.id }));
    expect(words.map(({ state }) => state)).toEqual(Array(REVIEW.newWordsPerRun).fill('learning'));
  });
});
