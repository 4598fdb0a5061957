import type { TrackedWord, WordQuery } from '../../../api/memory.ts';
import { type Card, recallChanceOf } from '../../../rules/learning/memory/card.ts';
import type { Day } from '../../../rules/learning/memory/days.ts';
import { stateOf } from '../../../rules/learning/memory/word-memory.ts';
import { bySightSkill, type SightSkill } from '../../../rules/modes/skills.ts';
import { ApiError } from '../../api-error.ts';
import { sql, type Sql } from '../../database/sql.ts';
import { memoryId } from '../../decks/queries.ts';
import { findReadableWords } from '../../decks/readable.ts';
import { noSuchDeck } from '../../decks/listing.ts';
import { type Search, searchFor } from '../../decks/search.ts';
import { fromWordRow } from '../../decks/word.entity.ts';
import { searchDecks } from '../../decks/word-slices.ts';
import type { Learner } from '../learners.ts';
import { wordingOf } from './feed.ts';
import { Memories, stateOfWord } from './memories.ts';
import { feedingDecks } from './settings.ts';

function describeCard(card: Card | undefined, today: Day): TrackedWord['cards'][SightSkill] {
  if (!card) return null;
  const { dueDay, reviews, lapses } = card;
  return { dueInDays: dueDay - today, recall: recallChanceOf(card, today), reviews, lapses };
}

/** In the order of `wordIds`, without those that the player may not use. */
export async function trackWords(learner: Learner, wordIds: readonly string[]): Promise<TrackedWord[]> {
  const { manager, id, decks, today } = learner;
  const rows = await findReadableWords(manager, id, wordIds);
  const memories = await Memories.find(manager, id, rows, learner);
  return rows
    .filter(({ deckId }) => decks.some((deck) => deck.id === deckId))
    .map((row) => {
      const memory = memories.of(row.id);
      const cards = bySightSkill((skill) => describeCard(memory.cards?.[skill], today));
      return {
        ...fromWordRow(row),
        deckId: row.deckId,
        state: stateOf(memory),
        cards,
        synonyms: memory.synonyms,
      };
    });
}

export async function requireWords(learner: Learner, wordIds: readonly string[]): Promise<TrackedWord[]> {
  const words = await trackWords(learner, wordIds);
  const missing = wordIds.find((id) => !words.some((word) => word.id === id));
  if (missing !== undefined) throw new ApiError('word_not_found', `There is no word "${missing}".`);
  return words;
}

/** In SQL, whether `word` is the first that matches among those that share its memory, the player's own leading. */
function isFirstCopy({ id: playerId, decks, settings }: Learner, search: Search): Sql {
  const deckIds = feedingDecks({ ...settings, deckIds: null }, decks).map(({ id }) => id);
  const builtInIds = decks.filter(({ builtIn }) => builtIn).map(({ id }) => id);
  const first = wordingOf({ playerId, deckIds }, memoryId('word'), search.matches('copy'));
  // Most of a large deck has no copy to look for.
  return sql`CASE WHEN word.built_in_id IS NULL AND word.deck_id <> ALL(${builtInIds}) THEN true ELSE word.id = ${first} END`;
}

export async function searchWords(learner: Learner, query: WordQuery): Promise<TrackedWord[]> {
  const { deck, state = null, limit, offset } = query;
  const deckIds = learner.decks.map(({ id }) => id).filter((id) => deck === undefined || id === deck);
  if (deck !== undefined && deckIds.length === 0) throw noSuchDeck(deck);
  const search = searchFor(query.q);
  const { ids } = await searchDecks(learner.manager, deckIds, {
    playerId: learner.id,
    condition: sql`${search.matches('word')} AND (${state}::text IS NULL OR ${state} = ${stateOfWord(learner.id)})
      AND ${deck === undefined ? isFirstCopy(learner, search) : sql`true`}`,
    rank: search.rank,
    limit,
    offset,
  });
  return trackWords(learner, ids);
}
