import type { BestiaryProgress, MonsterStanding } from '../../api/battles.ts';
import { type MonsterEntry, MONSTERS_BY_KEY } from '../../content/monsters/index.ts';
import { useEndpoint } from '../api/queries.ts';

/** A monster, and how far the player has got with it. */
export interface Rival extends MonsterEntry, Omit<MonsterStanding, 'key'> {
  /** Its name and its face stay hidden until its lair is found. */
  readonly isKnown: boolean;
  /** The game's advice for the next battle. */
  readonly isNext: boolean;
}

interface RosterQuery {
  readonly roster: readonly Rival[] | undefined;
  readonly error: Error | null;
  readonly retry: () => void;
}

function rosterOf({ monsters, next }: BestiaryProgress): Rival[] {
  return monsters.map((standing) => ({
    ...MONSTERS_BY_KEY[standing.key],
    ...standing,
    isKnown: standing.lairFound || standing.met || standing.lock === null,
    isNext: standing.key === next,
  }));
}

export function useRoster(): RosterQuery {
  const { data, error, refetch } = useEndpoint('GET /api/app/bestiary');
  return { roster: data && rosterOf(data), error, retry: () => void refetch() };
}
