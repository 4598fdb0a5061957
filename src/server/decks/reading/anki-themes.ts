import { tidyText } from '../../../rules/decks/text.ts';

/** Tags that Anki sets by itself. */
const OWN_TAGS = /^(?:leech|marked|duplicate)$/i;
const BETWEEN_LEVELS = ' › ';

/** Newer collections put a unit separator where older ones put "::". */
function levelsOf(name: string): string[] {
  return name.replaceAll('\x1f', '::').split('::').map(tidyText).filter(Boolean);
}

export interface DeckThemes {
  /** The deck that holds all the others. */
  readonly title: string | null;
  /** A note's subdeck, or else its first tag. */
  themeOf(deck: string, tags: string): string | null;
}

export function themesOfDecks(names: Iterable<string>): DeckThemes {
  const paths = new Map([...new Set(names)].map((name) => [name, levelsOf(name)]));
  const [first = [], ...others] = paths.values();
  const parting = first.findIndex((level, depth) => others.some((path) => path[depth] !== level));
  const shared = parting < 0 ? first.length : parting;
  const themes = new Map([...paths].map(([name, path]) => [name, path.slice(shared).join(BETWEEN_LEVELS)]));
  const title = first.slice(0, shared).join(BETWEEN_LEVELS);
  return {
    title: title === '' || title === 'Default' ? null : title,
    themeOf(deck, tags) {
      const subdeck = themes.get(deck);
      if (subdeck || tags === '') return subdeck || null;
      const tag = tags.split(/\s+/).find((name) => name !== '' && !OWN_TAGS.test(name));
      return levelsOf(tag?.replaceAll('_', ' ') ?? '').join(BETWEEN_LEVELS) || null;
    },
  };
}
