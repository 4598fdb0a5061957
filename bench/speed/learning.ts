import type { InjectOptions } from 'fastify';
import type { Progress } from '../../src/api/progress.ts';
import { aim, printTable } from '../table.ts';
import { openArena, send } from './combat-arena.ts';
import { enrolVeteran } from './learning-veteran.ts';
import { type Subject, timeInTurn } from './two-sizes.ts';

const READS = 7;
const FULL = { words: 20_000, days: 360 };
const SHARE = 10;

const REQUESTS: Record<string, InjectOptions> = {
  'start a review': { method: 'POST', url: '/api/app/review/runs', body: { pace: 120, language: 'en' } },
  'open /progress': { url: '/api/app/progress' },
  'next step': { url: '/api/app/review' },
  'one deck, as the zoo counts it': { url: '/api/app/review?deck=own' },
  'one small deck': { url: '/api/app/review?deck=food' },
  'search words': { url: '/api/app/words?q=meaning%2012' },
};

/** Each has a database of its own, or a query that read everyone's rows would cost both the same. */
async function subjectWith(size: typeof FULL): Promise<Subject> {
  const arena = await openArena({ kind: 'memory' });
  const player = await enrolVeteran(arena, size);
  const progress = JSON.parse(await send(arena.game, { url: '/api/app/progress' }, player)) as Progress;
  if (progress.words.learned !== size.words || progress.days.length !== size.days)
    throw new Error('The server does not see the history that the benchmark stored.');
  return { arena, player };
}

export async function benchLearning(): Promise<void> {
  const tenth = { words: FULL.words / SHARE, days: FULL.days / SHARE };
  const subjects = [await subjectWith(tenth), await subjectWith(FULL)];
  const rows = [];
  for (const [name, request] of Object.entries(REQUESTS)) {
    const [small, large] = await timeInTurn(subjects, request, READS);
    rows.push({
      request: name,
      'a tenth': small.toFixed(1),
      '20,000 words, a year': large.toFixed(1),
      ratio: (large / small).toFixed(1),
      band: aim(large / small <= SHARE),
    });
  }
  for (const { arena } of subjects) await arena.close();
  printTable(`Learning on the embedded database, median ms of ${READS}: the ratio is at most ${SHARE}`, rows);
}
