import { DICTIONARY } from '../../content/words/dictionary.ts';
import { guessHeadwords } from '../../rules/korean/guess-headwords.ts';
import { bareKorean } from '../../rules/words/dictionary.ts';
import { foldForSearch, TERM_BREAK } from '../../rules/words/search.ts';
import { raw, sql, type Sql } from '../database/sql.ts';
import { memoryId } from './queries.ts';

export interface Search {
  /** Whether the row of `words` that has this alias holds the text, or has it as a form. */
  matches(alias: string): Sql;
  /** Of the row called `word`: whole matches, the word that it is likeliest a form of, beginnings, then the rest. */
  readonly rank: Sql;
}

/** `strpos` has no wildcards, so whatever is typed is text. */
export function searchFor(query: string): Search {
  const text = foldForSearch(query);
  const ids = DICTIONARY.readingsOf(query).map(({ word }) => word.id);
  const headwords = guessHeadwords(bareKorean(query)).map(foldForSearch);
  return {
    matches(alias) {
      const word = raw(alias);
      const holds = sql`strpos(${word}.search_text, ${text}) > 0`;
      if (ids.length + headwords.length === 0) return holds;
      // Only a player's word has no part of speech, and it may be in no dictionary.
      return sql`(${holds} OR ${memoryId(alias)} = ANY(${ids}::text[]) OR ${word}.part_of_speech IS NULL
        AND string_to_array(${word}.search_text, ${TERM_BREAK}) && ${headwords}::text[])`;
    },
    rank: sql`CASE WHEN strpos(search_text, ${TERM_BREAK + text + TERM_BREAK}) > 0 THEN 0
      WHEN ${memoryId('word')} = ${ids[0] ?? ''} THEN 1
      WHEN strpos(search_text, ${TERM_BREAK + text}) > 0 THEN 2 ELSE 3 END`,
  };
}
