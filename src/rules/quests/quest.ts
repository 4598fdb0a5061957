import type { AttackType, MonsterKey } from '../combat/monster.ts';
import type { Localized } from '../language.ts';

export const TOWNSFOLK = ['grandmother', 'child', 'cook', 'grocer', 'farmer', 'doctor', 'officer'] as const;

export type Townsperson = (typeof TOWNSFOLK)[number];

/** What a row of options asks for. */
export const ASKS = [
  'which',
  'who',
  'where',
  'side',
  'first',
  'then',
  'day',
  'monster',
  'attack',
  'word',
] as const;

export type Ask = (typeof ASKS)[number];

export interface Line extends Localized {
  readonly korean: string;
}

/** Named in the player's language, so that matching its spelling solves nothing. */
export interface Option {
  readonly label: Localized;
  /** The name of an emoji. */
  readonly picture?: string;
  readonly monster?: MonsterKey;
}

export interface Row {
  readonly ask: Ask;
  readonly options: readonly Option[];
}

/** How a request is answered. It is shown from the start, so it must not give the solution away. */
export type Task =
  /** The answer is an index for each row. */
  | { readonly kind: 'pick'; readonly rows: readonly Row[] }
  /** The answer is a count for each option, up to `most`. */
  | { readonly kind: 'give'; readonly options: readonly Option[]; readonly most: number }
  /** The answer is a sum in won, an hour from 1 to 12 and its minutes, or a number. */
  | { readonly kind: 'pay' | 'clock' | 'dial' };

/** A battle to win, once the request is understood. */
export interface Hunt {
  readonly monster: MonsterKey;
  readonly attack?: AttackType;
}

export interface Puzzle {
  readonly task: Task;
  readonly solution: readonly number[];
  readonly hunt?: Hunt;
}

export interface Quest extends Puzzle {
  readonly giver: Townsperson;
  readonly request: readonly Line[];
  /** Said once it is done. */
  readonly thanks: readonly Line[];
}

export interface Reward {
  readonly xp: number;
  readonly gold: number;
}
