import { describe, expect, it } from 'vitest';
import { MODES } from '../../rules/modes/modes.ts';
import { answersOfItem } from '../../rules/runs/item-answers.ts';
import { LIMITS } from '../../rules/runs/tuning.ts';
import { FRUIT, importList, koreanAt, longList, wordsOf } from '../testing/imports.ts';
import { gradesOf, issueReview } from '../testing/reviews.ts';
import { issueRun } from '../testing/runs.ts';
import { sharedWorld } from '../testing/world.ts';

const { guest, clock } = await sharedWorld();

describe('an imported deck, in English only, of a French player', () => {
  it('plays in every mode, whole or by theme', async () => {
    const owner = await guest({ language: 'fr' });
    const source = (await importList(owner, FRUIT)).deck.id;
    for (const mode of MODES) {
      const { plan } = await issueRun(owner, { source, mode, language: 'fr' });
      expect([plan.language, plan.items.length]).toEqual(['en', 3]);
      expect((await issueRun(owner, { source, mode, theme: 'Drinks' })).plan.items).toMatchObject([
        { meaning: 'water' },
      ]);
    }
  });

  it('plays in a duel', async () => {
    const owner = await guest({ language: 'fr' });
    const source = (await importList(owner, FRUIT)).deck.id;
    const body = { source, mode: 'interpreter', language: 'fr', pace: 40 } as const;
    const { code } = await owner.call('POST /api/app/duel-invitations', { body });
    expect(await owner.call('GET /api/app/duel-invitations/:code', { params: { code } })).toMatchObject({
      languages: ['en'],
    });
    await owner.call('DELETE /api/app/duels/current');
    await owner.call('POST /api/app/duels/bot', { body: { ...body, level: 'beginner' } });
    await owner.call('DELETE /api/app/duels/current');
  });

  it('is reviewed apart from French words, and keeps its progress through an update', async () => {
    const owner = await guest({ language: 'fr' });
    const deckId = (await importList(owner, FRUIT)).deck.id;
    const ticket = await issueReview(owner, { language: 'fr' });
    expect(ticket.plan).toMatchObject({ language: 'en', items: [{}, {}, {}] });
    await gradesOf(owner, clock, ticket);
    await importList(owner, '사과\tapple; red apple\n물\twater; fresh water\n', { deckId });
    expect(await owner.call('GET /api/app/words', { query: { deck: deckId, q: 'red' } })).toMatchObject([
      { korean: '사과', state: 'learning' },
    ]);
    expect((await issueReview(owner, { language: 'fr' })).plan.language).toBe('fr');
  });
});

it('one French meaning in an English deck leaves a French player every word', async () => {
  const owner = await guest({ language: 'fr' });
  const list = 'Korean,English,French\n사과,apple,pomme\n포도,grape,\n뛰놀다,to romp,\n';
  const source = (await importList(owner, list)).deck.id;
  const asked = { source, language: 'fr' } as const;
  const { plan } = await issueRun(owner, { ...asked, mode: 'interpreter' });
  expect(plan.items.map(({ prompt, language = plan.language }) => [prompt, language])).toEqual([
    ['pomme', 'fr'],
    ['grape', 'en'],
    ['to romp', 'en'],
  ]);
  const translated = (await issueRun(owner, { ...asked, mode: 'translator' })).plan;
  expect(answersOfItem(translated, 2).answers.forms).toEqual(['toromp', 'romp']);
  expect((await owner.call('GET /api/app/review', { query: { deck: source } })).deck?.total).toBe(3);
});

it('a run on a large deck draws from all of it, and knows a synonym from anywhere in it', async () => {
  const owner = await guest();
  const { id: source } = (await importList(owner, `${longList(1200)}\n물건,thing 0`)).deck;
  const drawn = (await issueRun(owner, { source })).plan.items.map(({ wordId }) => wordId);
  expect(new Set(drawn).size).toBe(LIMITS.words);
  expect((await wordsOf(owner, source)).slice(1000).some(({ id }) => drawn.includes(id))).toBe(true);
  const { plan } = await issueRun(owner, { source, mode: 'interpreter' });
  expect(plan.items[0]).toMatchObject({ answers: [koreanAt(0)], synonyms: ['물건'] });
});
