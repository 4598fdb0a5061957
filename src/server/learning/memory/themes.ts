import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Language, Localized } from '../../../rules/language.ts';
import { type Day, startOfDay } from '../../../rules/learning/memory/days.ts';
import { GRADING } from '../../../rules/learning/memory/tuning.ts';
import { at, sum, unique } from '../../../rules/lists.ts';
import { prepared, queryPrepared } from '../../database/prepared.ts';
import { type Learner, Learners } from '../learners.ts';
import { PLAYABLE } from './feed.ts';
import { feedingDecks } from './settings.ts';

/** Where a player stands on one deck. It counts only the words that Review can deal in their language. */
export interface ThemeMemory {
  readonly deckId: string;
  readonly names: Localized;
  readonly koreanName: string | null;
  readonly builtIn: boolean;
  readonly total: number;
  /** Scheduled, and not marked. */
  readonly met: number;
  /** Learned, with at least one recall in play: neither a mark nor Anki's schedule is enough. */
  readonly learned: number;
  /**
   * When each of the met words comes due, the soonest first: at the start of a day in the player's zone, today's for
   * all that are due now. A word played today waits for tomorrow, so a review can always bring today's count to 0.
   */
  readonly comingDue: readonly { readonly at: number; readonly words: number }[];
}

/** The words of a deck that come due on one day. The day is null for those that are marked, or only have synonyms. */
interface Tally {
  readonly deckId: string;
  readonly day: Day | null;
  readonly words: number;
  readonly learned: number;
}

const findLanguage = prepared<{ language: Language }>(
  'find-language',
  'SELECT language FROM players WHERE id = $1',
);

/** Of the words that are `PLAYABLE` in language $2. */
const countPlayable = prepared<{ deckId: string; total: number }>(
  'count-playable',
  `SELECT deck_id AS "deckId", coalesce(nullif(CASE $2::text WHEN 'fr' THEN fr ELSE en END, 0), words) AS total
  FROM deck_tallies WHERE deck_id = ANY($1)`,
);

/** Most players have met few of the words that they could, so all of their decks cost only what they have met. */
const FROM_MEMORIES = `(SELECT * FROM word_memories WHERE player_id = $1 OFFSET 0) AS memory,
  LATERAL (SELECT * FROM words WHERE id = memory.word_id OFFSET 0) AS word`;

/** For a few decks, so that a veteran's other words cost nothing. */
const FROM_WORDS = `words AS word,
  LATERAL (SELECT * FROM word_memories WHERE player_id = $1 AND word_id = word.id OFFSET 0) AS memory`;

/** A word that is still resting at midnight cannot be reviewed then, so it counts as played on the new day. */
function tally(
  { id, manager, settings, today }: Learner,
  deckIds: string[],
  language: Language,
  source: typeof FROM_MEMORIES | typeof FROM_WORDS,
): Promise<Tally[]> {
  const playedOn = (day: Day): Date => new Date(startOfDay(day, settings.timeZone) - GRADING.justShownMs);
  return queryPrepared(
    manager,
    `SELECT deck_id AS "deckId", count(*)::integer AS words,
       count(*) FILTER (WHERE learned AND recalled_day IS NOT NULL)::integer AS learned,
       CASE WHEN state IN ('learning', 'learned') THEN greatest(
         (SELECT min(due_day + 0) FROM cards WHERE player_id = $1 AND word_id = word.id),
         $4 + CASE WHEN shown_at > $6 THEN 2 WHEN shown_at > $5 THEN 1 ELSE 0 END
       ) END AS day
     FROM ${source} WHERE deck_id = ANY($2) AND ${PLAYABLE} GROUP BY deck_id, day ORDER BY day`,
    [id, deckIds, language, today, playedOn(today), playedOn(today + 1)],
  );
}

@Injectable()
export class Themes {
  constructor(private readonly learners: Learners) {}

  /** Every deck that the player may use, or those of `only` that they may, in the order that Review teaches. */
  async of(manager: EntityManager, playerId: string, only?: readonly string[]): Promise<ThemeMemory[]> {
    if (only?.length === 0) return [];
    const { language } = at(await findLanguage(manager, [playerId]), 0);
    const learner = await this.learners.find({ id: playerId, language }, manager);
    const decks = unique([...feedingDecks(learner.settings, learner.decks), ...learner.decks]).filter(
      ({ id }) => only?.includes(id) ?? true,
    );
    const deckIds = decks.map(({ id }) => id);
    const tallies = await tally(learner, deckIds, language, only ? FROM_WORDS : FROM_MEMORIES);
    const totals = new Map(
      (await countPlayable(manager, [deckIds, language])).map((row) => [row.deckId, row.total]),
    );
    const starts = new Map<Day, number>();
    const startOf = (day: Day): number => {
      const start = starts.get(day) ?? startOfDay(day, learner.settings.timeZone);
      starts.set(day, start);
      return start;
    };
    return decks.map(({ id: deckId, names, koreanName, ownerId }) => {
      const own = tallies.filter((row) => row.deckId === deckId);
      const comingDue = own.flatMap(({ day, words }) => (day === null ? [] : [{ at: startOf(day), words }]));
      return {
        deckId,
        names,
        koreanName,
        builtIn: ownerId === null,
        total: totals.get(deckId) ?? 0,
        met: sum(comingDue.map(({ words }) => words)),
        learned: sum(own.map(({ learned }) => learned)),
        comingDue,
      };
    });
  }
}
