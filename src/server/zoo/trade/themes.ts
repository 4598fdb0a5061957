import { speciesOfTheme } from '../../../content/species/index.ts';
import { BUILT_IN_DECKS } from '../../../content/words/index.ts';
import { at } from '../../../rules/lists.ts';
import type { Species } from '../../../rules/zoo/kinds.ts';

/** What a bought animal follows: its species' first built-in theme, since a seller's own deck is private. */
export function themeOfSpecies(species: Species): (typeof BUILT_IN_DECKS)[number] {
  return at(
    BUILT_IN_DECKS.filter(({ id }) => speciesOfTheme(id) === species),
    0,
  );
}
