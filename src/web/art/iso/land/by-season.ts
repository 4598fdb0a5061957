import type { Season } from '../../../../rules/world/seasons.ts';

export function bySeason<T>(make: (season: Season) => T): Record<Season, T> {
  return { spring: make('spring'), summer: make('summer'), autumn: make('autumn'), winter: make('winter') };
}
