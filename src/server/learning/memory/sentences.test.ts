import { expect, it } from 'vitest';
import { at } from '../../../rules/lists.ts';
import { GAP } from '../../../rules/modes/mode-rules.ts';
import { DAY_MS } from '../../testing/clock.ts';
import { importList, koreanAt } from '../../testing/imports.ts';
import { answerAll, gradesOf, issueReview } from '../../testing/reviews.ts';
import { issueRun } from '../../testing/runs.ts';
import { sharedWorld } from '../../testing/world.ts';

const { guest, clock } = await sharedWorld();

const HEADER = 'Korean,English,Example\n';

it('asks a well-known word in its sentence, in the same run as the others, and steps back after a lapse', async () => {
  clock.startNextDay();
  const player = await guest({ language: 'en' });
  const { deck } = await importList(player, `${HEADER}검색하다,to google,어제 검색했어요.\n갸냐,thing,\n`);
  const review = () => issueReview(player, { deck: deck.id, mode: 'interpreter' });
  const promptsOf = ({ plan }: Awaited<ReturnType<typeof review>>) =>
    plan.items.map(({ prompt }) => prompt.split('\n')[0]).sort();

  for (const days of [1, 5, 60]) {
    const ticket = await review();
    expect(promptsOf(ticket)).toEqual(['thing', 'to google']);
    await gradesOf(player, clock, ticket);
    clock.advance(days * DAY_MS);
  }
  clock.advance(60 * DAY_MS);
  const moved = await review();
  expect(promptsOf(moved)).toEqual(['thing', `어제 ${GAP}.`]);
  expect(moved.plan.items.find(({ gap }) => gap)?.answers).toEqual(
    expect.arrayContaining(['검색했어요', '검색했습니다']),
  );

  const grades = await gradesOf(
    player,
    clock,
    moved,
    answerAll(moved, (table) => table.type('몰라요\n')),
  );
  expect(grades.map(({ grade }) => grade)).toEqual(['again', 'again']);
  clock.advance(DAY_MS);
  expect(promptsOf(await review())).toEqual(['thing', 'to google']);
});

it('finds the few sentences of a long deck, and says so when a deck has none', async () => {
  const player = await guest({ language: 'en' });
  const rows = Array.from({ length: 150 }, (_, index) => `${koreanAt(index)}갸,thing ${index},\n`).join('');
  const runOf = async (list: string) =>
    issueRun(player, { mode: 'sentence', source: (await importList(player, HEADER + list)).deck.id });
  const { plan } = await runOf(`${rows}댜랴,last,댜랴를 샀어요.\n`);
  expect(plan.items.map(({ answers }) => answers)).toEqual([['댜랴', '댜랴를']]);
  await expect(runOf(rows)).rejects.toThrow(/no_sentences/);
});

it('keeps a ticket for every built-in word small', async () => {
  const player = await guest();
  const decks = (await player.call('GET /api/decks')).slice(0, 12);
  for (const { id } of decks) {
    const words = await player.call('GET /api/decks/:id/words', { params: { id } });
    await player.call('PUT /api/app/word-marks', {
      body: { wordIds: words.map((word) => word.id), mark: 'known' },
    });
  }
  const ticket = await issueRun(player, { mode: 'sentence', source: 'words' });
  expect(ticket.plan.items).toHaveLength(120);
  expect(at(ticket.plan.items, 0).prompt).toContain(GAP);
  expect(Buffer.byteLength(JSON.stringify(ticket))).toBeLessThan(80_000);
});
