import type { EntityManager } from 'typeorm';
import type { EditedWord } from '../../api/deck-editing.ts';
import { searchTextOf } from '../../rules/words/search.ts';
import { NO_DETAILS } from '../../rules/words/word.ts';

/** Few enough that reading them keeps nobody waiting for the database. */
const WORDS_PER_READ = 1_000;

export const EDITED_COLUMNS = 'id, korean, korean_variants AS "koreanVariants", meanings, note, theme';

export const WORD_COLUMNS = `id, korean, korean_variants AS "koreanVariants", meanings, polite, pronunciation,
  part_of_speech AS "partOfSpeech", polite_pronunciation AS "politePronunciation"`;

export interface PlacedWord extends EditedWord {
  readonly position: number;
}

/** A whole deck in its order, a short query at a time. `condition` may leave words out. */
export async function readDeck<Row>(
  manager: EntityManager,
  deckId: string,
  columns: string,
  condition = 'NOT retired',
): Promise<Row[]> {
  const end = await nextPosition(manager, deckId);
  const rows: Row[] = [];
  for (let start = 0; start < end; start += WORDS_PER_READ) {
    const page = await manager.query<Row[]>(
      `SELECT ${columns} FROM words
       WHERE deck_id = $1 AND position >= $2 AND position < $3 AND ${condition} ORDER BY position`,
      [deckId, start, start + WORDS_PER_READ],
    );
    rows.push(...page);
  }
  return rows;
}

export async function nextPosition(manager: EntityManager, deckId: string): Promise<number> {
  const [last] = await manager.query<{ position: number }[]>(
    'SELECT position FROM words WHERE deck_id = $1 ORDER BY position DESC LIMIT 1',
    [deckId],
  );
  return last ? last.position + 1 : 0;
}

/** What `saveWords` takes. It is text, so that a worker can prepare it and a draft can hold it. */
export function encodeWords(words: readonly PlacedWord[]): string {
  return JSON.stringify(words.map((word) => ({ ...word, search: searchTextOf({ ...NO_DETAILS, ...word }) })));
}

const REWRITE = `ON CONFLICT (id) DO UPDATE SET korean = excluded.korean, meanings = excluded.meanings,
  korean_variants = excluded.korean_variants, note = excluded.note, theme = excluded.theme,
  search_text = excluded.search_text, retired = false`;

/** With `rewrite`, a word that the deck has takes the new text and comes back if it was removed. */
export async function saveWords(
  manager: EntityManager,
  deckId: string,
  encoded: string,
  { rewrite }: { rewrite: boolean },
): Promise<void> {
  await manager.query(
    `INSERT INTO words (deck_id, id, position, korean, korean_variants, meanings, note, theme, search_text, retired)
     SELECT $1, *, false FROM jsonb_to_recordset($2) AS word (id text, position integer, korean text,
       "koreanVariants" jsonb, meanings jsonb, note text, theme text, search text)
     ${rewrite ? REWRITE : ''}`,
    [deckId, encoded],
  );
}
