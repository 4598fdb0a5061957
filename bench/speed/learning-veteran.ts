import type { RunTicket } from '../../src/api/runs.ts';
import { dayOf } from '../../src/rules/learning/memory/days.ts';
import { playRun } from '../../src/rules/runs/typist/play-run.ts';
import { typistAt } from '../../src/rules/runs/typist/typist.ts';
import { type Arena, type Fighter, send } from './combat-arena.ts';

const RUNS_A_DAY = 5;
const DUE_DAYS = { overdue: 5, spread: 100 };

/** Plays one real run, dated in the past so that the server believes it at once. */
async function playOnce({ game, dataSource }: Arena, player: Fighter): Promise<string> {
  const body = { kind: 'practice', mode: 'scribe', source: 'words', pace: 120, language: 'en' };
  const { id, plan } = JSON.parse(
    await send(game, { method: 'POST', url: '/api/app/runs', body }, player),
  ) as RunTicket;
  await dataSource.query(`UPDATE run_tickets SET issued_at = issued_at - interval '1 day' WHERE id = $1`, [
    id,
  ]);
  const { log } = playRun(plan, typistAt(120), 1);
  await send(game, { method: 'POST', url: `/api/app/runs/${id}/result`, body: log }, player);
  return id;
}

/** A player who has learned every word of a deck of their own, and played on each of those days. */
export async function enrolVeteran(
  arena: Arena,
  { words, days }: { words: number; days: number },
): Promise<Fighter> {
  const player = await arena.enlist();
  const runId = await playOnce(arena, player);
  const today = dayOf(Date.now(), null);
  const run = (sql: string, ...values: unknown[]): Promise<unknown> =>
    arena.dataSource.query(sql, [player.id, ...values]);

  await run(`INSERT INTO decks VALUES ('own', $1, '{"fr": "À moi", "en": "Mine"}', NULL, 0, false)`);
  await run(
    `WITH added AS (
       INSERT INTO words (id, deck_id, position, korean, korean_variants, meanings, search_text, retired)
       SELECT md5(n::text), 'own', n, chr(44032 + n % 11172) || chr(44032 + n / 11172), '[]',
         jsonb_build_object('fr', ARRAY['sens ' || n], 'en', ARRAY['meaning ' || n]),
         E'\\nsens' || n || E'\\nmeaning' || n || E'\\n', false
       FROM generate_series(1, $2::integer) AS n RETURNING id
     )
     INSERT INTO word_memories SELECT $1, id, 'learned', '[]', NULL, 0, true FROM added`,
    words,
  );
  await run(
    `INSERT INTO cards
     SELECT $1, id, direction, $2::integer + position % $3::integer,
       jsonb_build_object('stability', 30, 'difficulty', 1 + position % 9, 'at', 0, 'day', $2::integer - 30),
       6, (position % 4 = 0)::integer, NULL
     FROM words, unnest(ARRAY['interpreter', 'translator']) AS direction WHERE deck_id = 'own'`,
    today - DUE_DAYS.overdue,
    DUE_DAYS.spread,
  );
  await run(
    `INSERT INTO runs (id, player_id, kind, mode, source, pace, score, paid, issued_at, ended_at, plan, summary, outcome,
       packed)
     SELECT gen_random_uuid(), $1, kind, mode, source, pace, score, paid, issued_at - back, ended_at - back,
       plan, summary, outcome, packed
     FROM runs, generate_series(1, $3::integer) AS n, LATERAL (SELECT n * interval '1 day' / $4::integer AS back) AS shift
     WHERE id = $2`,
    runId,
    days * RUNS_A_DAY,
    RUNS_A_DAY,
  );
  await run(
    `INSERT INTO activity_days
     SELECT player_id, day - n, runs, play_ms, cleared, reviews, new_words, keys,
       played_at - n * interval '1 day', 0
     FROM activity_days, generate_series(1, $2::integer) AS n WHERE player_id = $1`,
    days - 1,
  );
  return player;
}
