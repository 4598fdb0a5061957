import type { RunOutcome, RunTicket } from '../../../api/runs.ts';
import { findLesson } from '../../../content/lessons/index.ts';
import { at } from '../../../rules/lists.ts';
import { playRun } from '../../../rules/typist/play-run.ts';
import { typistAt } from '../../../rules/typist/typist.ts';
import { DAY_MS } from '../clock.ts';
import { gradesOf, issueReview } from '../reviews.ts';
import { finishRun, issueRun, sendResult } from '../runs.ts';
import type { Guest, World } from '../world.ts';
import { type Decks, SECRET } from './decks.ts';

const LESSON = { id: 'first-word' };
const STUDY_DAYS = 3;

export async function play(
  { clock }: World,
  player: Guest,
  ticket: RunTicket,
  blocks: number,
): Promise<RunOutcome> {
  const { log } = playRun(ticket.plan, { ...typistAt(200), slips: 0 }, 1, blocks);
  clock.advance(log.endedAt);
  return sendResult(player, ticket, log);
}

/** It also wins the zoo's first animal. */
export async function takeLessons(world: World, player: Guest): Promise<void> {
  const body = { pace: 25, language: 'en' } as const;
  await player.call('PUT /api/app/first-visit', { body: { readsHangeul: true } });
  await play(
    world,
    player,
    await player.call('POST /api/app/lessons/:id/drill', { params: LESSON, body }),
    8,
  );
  const answers = findLesson(LESSON.id)?.test.map(({ right }) => right) ?? [];
  await player.call('POST /api/app/lessons/:id/test', { params: LESSON, body: { answers } });
  await play(world, player, await player.call('POST /api/app/placement', { body: { language: 'en' } }), 8);
}

/** Learns the secret deck over a few days, and plays each solo mode. */
export async function study(world: World, owner: Guest, { secret }: Decks): Promise<void> {
  const { clock } = world;
  await owner.call('PATCH /api/app/review/settings', {
    body: { timeZone: 'Europe/Paris', newWordsPerDay: 15, deckIds: [secret.id] },
  });
  await gradesOf(owner, clock, await issueReview(owner));
  for (let day = 0; day < STUDY_DAYS; day++) {
    clock.advance(DAY_MS);
    const mode = day === 0 ? 'translator' : 'interpreter';
    const ticket = await issueRun(owner, { kind: 'practice', mode, source: secret.id });
    await play(world, owner, ticket, secret.wordIds.length);
  }
  await finishRun(owner, clock, { blocks: 12 });
  await finishRun(owner, clock, { source: 'jamo' });

  await owner.call('POST /api/app/words/:id/synonyms', {
    params: { id: at(secret.wordIds, 0) },
    body: { language: 'en', answer: `${SECRET} synonym` },
  });
  const builtIn = await owner.call('GET /api/decks/:id/words', { params: { id: 'food' } });
  for (const [index, mark] of (['known', 'suspended'] as const).entries())
    await owner.call('PUT /api/app/word-marks', { body: { wordIds: [at(builtIn, index).id], mark } });
}
