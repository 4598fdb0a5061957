import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Localized } from '../../../rules/language.ts';
import { type Day, dayOf, startOfDay } from '../../../rules/learning/memory/days.ts';
import { latestTrueInstant } from '../../../rules/learning/memory/misdated.ts';
import { GRADING } from '../../../rules/learning/memory/tuning.ts';
import { sum, unique } from '../../../rules/lists.ts';
import { Clock } from '../../clock.ts';
import { sql } from '../../database/sql.ts';
import {
  DECKS,
  isReadable,
  memoryId,
  readableCount,
  usableDeckIds,
  usableDeckOrder,
  WORDS,
  wordsWithMemory,
} from '../../decks/queries.ts';
import { NARROW_WORDS } from './feed.ts';
import { IS_BY_SIGHT, IS_TAKEN } from './memories.ts';
import { feedingDecks, findSettings } from './settings.ts';

/** Where a player stands on one deck. */
export interface ThemeMemory {
  readonly deckId: string;
  readonly names: Localized;
  readonly koreanName: string | null;
  readonly builtIn: boolean;
  readonly total: number;
  /** Scheduled, and not marked. */
  readonly met: number;
  /** Whether any of its words is met, or marked on its own. */
  readonly isBegun: boolean;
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
  readonly begun: number;
  readonly learned: number;
}

interface CountedDeck extends Pick<ThemeMemory, 'names' | 'koreanName' | 'builtIn' | 'total'> {
  readonly id: string;
}

function findDecks(
  manager: EntityManager,
  playerId: string,
  only?: readonly string[],
): Promise<CountedDeck[]> {
  return sql<CountedDeck>`
    SELECT id, built_in AS "builtIn", names, korean_name AS "koreanName", ${readableCount(playerId, sql`deck.id`)} AS total
    FROM ${DECKS} AS deck WHERE id IN (${usableDeckIds(playerId)}) ${only ? sql`AND id = ANY(${only})` : sql``}
    ORDER BY ${usableDeckOrder(playerId)}`.all(manager);
}

interface Scope {
  readonly playerId: string;
  readonly deckIds: readonly string[];
  /** Whether only a few small decks were asked for. */
  readonly isNarrow: boolean;
  readonly timeZone: string | null;
  readonly now: number;
}

/** A word that is still resting as the day turns cannot be reviewed then, so it counts as played on the new day. */
function tally(manager: EntityManager, scope: Scope): Promise<Tally[]> {
  const { playerId, deckIds, isNarrow, timeZone, now } = scope;
  const today = dayOf(now, timeZone);
  const playedOn = (day: Day): Date => new Date(startOfDay(day, timeZone) - GRADING.justShownMs);
  // Start from the smaller side: the words of a few small decks, or else the words that the player has met.
  const metWords = isNarrow
    ? sql`${WORDS} AS word,
        LATERAL (SELECT * FROM word_memories WHERE player_id = ${playerId} AND word_id = ${memoryId('word')} OFFSET 0) AS memory`
    : sql`(SELECT * FROM word_memories WHERE player_id = ${playerId} OFFSET 0) AS memory,
        LATERAL ${wordsWithMemory(sql`memory.word_id`, deckIds)} AS word`;
  return sql<Tally>`
    SELECT deck_id AS "deckId", count(*)::integer AS words,
      count(*) FILTER (WHERE state <> 'new' AND NOT ${IS_TAKEN})::integer AS begun, count(*) FILTER (WHERE learned)::integer AS learned,
      CASE WHEN state NOT IN ('learning', 'learned') THEN NULL
        WHEN shown_at > ${new Date(latestTrueInstant(now))} THEN ${today}::integer
        ELSE greatest(
          (SELECT min(due_day + 0) FROM cards WHERE player_id = ${playerId} AND word_id = memory.word_id AND ${IS_BY_SIGHT}),
          ${today} + CASE WHEN shown_at > ${playedOn(today + 1)} THEN 2 WHEN shown_at > ${playedOn(today)} THEN 1 ELSE 0 END)
      END AS day
    FROM ${metWords} WHERE deck_id = ANY(${deckIds}) AND ${isReadable(playerId, 'word')}
    GROUP BY deck_id, day ORDER BY day`.all(manager);
}

@Injectable()
export class Themes {
  constructor(private readonly clock: Clock) {}

  /** The decks that the player may use, limited to `only` if given, in the order that Review teaches them. */
  async of(manager: EntityManager, playerId: string, only?: readonly string[]): Promise<ThemeMemory[]> {
    const usable = only?.length === 0 ? [] : await findDecks(manager, playerId, only);
    if (usable.length === 0) return [];
    const settings = await findSettings(manager, playerId);
    const { timeZone } = settings;
    const decks = unique([...feedingDecks(settings, usable), ...usable]);
    const tallies = await tally(manager, {
      playerId,
      deckIds: decks.map(({ id }) => id),
      isNarrow: only !== undefined && sum(decks.map(({ total }) => total)) <= NARROW_WORDS,
      timeZone,
      now: this.clock.now(),
    });
    const starts = new Map<Day, number>();
    const startOf = (day: Day): number => {
      const start = starts.get(day) ?? startOfDay(day, timeZone);
      starts.set(day, start);
      return start;
    };
    return decks.map(({ id: deckId, names, koreanName, builtIn, total }) => {
      const own = tallies.filter((row) => row.deckId === deckId);
      const comingDue = own.flatMap(({ day, words }) => (day === null ? [] : [{ at: startOf(day), words }]));
      return {
        deckId,
        names,
        koreanName,
        builtIn,
        total,
        met: sum(comingDue.map(({ words }) => words)),
        isBegun: own.some(({ begun }) => begun > 0),
        learned: sum(own.map(({ learned }) => learned)),
        comingDue,
      };
    });
  }
}
