import type { Language, Localized } from '../../../language.ts';
import type { Random } from '../../../random.ts';
import type { Item } from '../../../runs/plan.ts';
import type { AttackType } from '../../monster.ts';
import type { Words } from '../items.ts';

/** What a trick may use to prepare words of its own. */
export interface Dealing {
  readonly attack: AttackType;
  /** The attack's items. */
  readonly hand: readonly Item[];
  readonly language: Language;
  readonly random: Random;
  /** Whether the player can type this Korean, with the letters that they have learnt. */
  readonly canType: (korean: string) => boolean;
  /** Whether the player has met this word. */
  readonly knows: (korean: string) => boolean;
  /** Whether the player has studied the present and the past. */
  readonly conjugates: boolean;
}

/** How one throw differs from a plain word. Percentages default to 100. */
export interface Trick {
  readonly korean: string;
  readonly name: Localized;
  /** How to answer it, short enough to read during a wind-up. */
  readonly advice: Localized;
  /** How many of the player's words it throws: one by default. */
  readonly words?: number;
  /** Prepares throws of its own when the battle is planned. With none, the trick throws the player's words. */
  readonly deal?: (dealing: Dealing) => Words<Item>[];
  /** Chooses among the attack's items, in place of the most urgent. */
  readonly choose?: (
    hand: readonly number[],
    battle: { readonly missed: readonly number[] },
  ) => number | undefined;
  /** What the block shows, at the `start` of its fall or at its `end`. */
  readonly disguise?: {
    readonly during: 'start' | 'end';
    readonly of: (text: string, random: Random) => string;
  };
  readonly fallPercent?: number;
  /** The hero's damage for each word cleared, in order. The last holds for any more. */
  readonly strikePercents?: readonly number[];
  readonly blowPercent?: number;
  /** What the monster regains when a word is missed, in percent of its hit points. */
  readonly healPercent?: number;
}
