import type { LandKey } from '../../../rules/combat/monster.ts';
import type { Line, Puzzle, Quest, Townsperson } from '../../../rules/quests/quest.ts';
import { named, type Thing } from '../things.ts';

export interface Step extends Quest {
  /** Stored with a player's progress, so it never changes. */
  readonly key: string;
  /** A page of the diary, won with this step. */
  readonly page?: readonly Line[];
}

export interface Chapter {
  readonly land: LandKey;
  readonly title: Line;
  readonly steps: readonly Step[];
}

export function step(
  key: string,
  giver: Townsperson,
  puzzle: Puzzle,
  text: Pick<Step, 'request' | 'thanks' | 'page'>,
): Step {
  return { key, giver, ...puzzle, ...text };
}

/** Things of a list by their Korean names, which are parted by spaces. */
export function some(things: readonly Thing[], names: string): Thing[] {
  return names.split(' ').map((korean) => named(things, korean));
}
