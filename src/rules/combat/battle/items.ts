import { keysOf } from '../../answers/spelling.ts';
import { BEGINNER_MODE, type Mode, reviewModeOf } from '../../modes/modes.ts';
import { PRODUCTION, RECOGNITION } from '../../modes/skills.ts';
import type { Item, Unit } from '../../runs/plan.ts';
import type { AttackType } from '../monster.ts';

/** What the monster throws at once. `Thing` is an item, or its index in the plan. */
export interface Words<Thing = number> {
  readonly first: readonly Thing[];
  /** These fall once the first are cleared. */
  readonly pieces?: readonly Thing[];
}

export type ByAttack<T> = Readonly<Record<AttackType, T>>;

/** The mode in which each attack asks a written word. Ranged also asks by ear, and magic in sentences. */
export const ATTACK_MODES: ByAttack<Mode> = {
  melee: BEGINNER_MODE,
  ranged: reviewModeOf(RECOGNITION),
  magic: reviewModeOf(PRODUCTION),
};

function unitOf(korean: string): Unit {
  if ([...korean].length > 1) return 'word';
  return keysOf(korean, 'ko').length > 1 ? 'syllable' : 'jamo';
}

/** A question that is no word of the player's, so that it grades nothing. */
export function question(mode: Mode, prompt: string, answers: readonly string[], unit: Unit = 'word'): Item {
  return { unit, mode, wordId: null, prompt, answers, meaning: null, after: 0 };
}

export function toCopy(korean: string, meaning: string | null = null): Item {
  return { ...question(ATTACK_MODES.melee, korean, [korean], unitOf(korean)), meaning };
}
