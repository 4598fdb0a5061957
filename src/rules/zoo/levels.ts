import { at } from '../lists.ts';
import { LEVELS, LISTINGS, type ZooLevel } from './catalogue.ts';
import { DECORATIONS, FACILITIES, HABITATS, type FixtureKind } from './kinds.ts';

export const MAX_LEVEL = LEVELS.length;

export function levelOf(level: number): ZooLevel {
  return at(LEVELS, level - 1);
}

/** What goes on sale at this level. */
export function unlockedAt(level: number): FixtureKind[] {
  return [...HABITATS, ...FACILITIES, ...DECORATIONS].filter((kind) => LISTINGS[kind].level === level);
}

export type LevelRefusal = 'top_level' | 'needs_animals' | 'needs_words';

/** Why a zoo may not buy its next level, gold aside. */
export function levelRefusal(level: number, has: ZooLevel['needs']): LevelRefusal | null {
  if (level >= MAX_LEVEL) return 'top_level';
  const { needs } = levelOf(level + 1);
  if (has.animals < needs.animals) return 'needs_animals';
  return has.wordsLearned < needs.wordsLearned ? 'needs_words' : null;
}
