import { nextKey, readAttempt } from '../answers/matching.ts';
import { minBy } from '../lists.ts';
import { answerLanguageOf, hidesAnswer } from '../modes/modes.ts';
import { type Block, depthAt } from '../runs/field.ts';
import { answersOfItem } from '../runs/item-answers.ts';
import type { RunPlan } from '../runs/plan.ts';
import { type Aim, isSynonymAim, isVulnerable, matchAim } from './aim.ts';
import { type DuelPlan, opponentOf, type Seat } from './plan.ts';
import { type DuelView, fieldAt } from './view.ts';

/** What an attack being typed would meet, if it were fired now. */
export type Prospect = 'empty' | 'none' | 'partial' | 'synonym' | 'protected' | 'hit' | 'copy';

export interface AimPreview {
  readonly prospect: Prospect;
  /** With nothing typed yet, the lowest white block. */
  readonly block: Block | null;
}

const BEST_FIRST: readonly Prospect[] = ['hit', 'copy', 'protected', 'synonym', 'partial', 'empty'];

export function previewAim(plan: DuelPlan, seat: Seat, view: DuelView, aim: Aim, now: number): AimPreview {
  const isEmpty = aim.text.trim() === '';
  const prospectOf = (block: Block): Prospect => {
    const isOpen = isVulnerable(block, now, plan.tuning);
    if (isEmpty) return isOpen ? 'empty' : 'none';
    const { match, isCopy } = matchAim(plan.runs[seat], block, aim);
    if (match !== 'full') return isSynonymAim(plan.runs[seat], block, aim) ? 'synonym' : match;
    if (!isOpen) return 'protected';
    return isCopy ? 'copy' : 'hit';
  };
  const previews = fieldAt(view.sides[opponentOf(seat)].field, now)
    .blocks.toSorted((first, second) => depthAt(second, now) - depthAt(first, now))
    .map((block) => ({ block, prospect: prospectOf(block) }))
    .filter(({ prospect }) => prospect !== 'none');
  const best = minBy(previews, ({ prospect }) => BEST_FIRST.indexOf(prospect));
  return best ?? { prospect: isEmpty ? 'empty' : 'none', block: null };
}

/** The key to light between the brackets. In recall it would give the answer away. */
export function guidedAimKey(plan: RunPlan, aim: Aim, { prospect, block }: AimPreview): string | null {
  if (hidesAnswer(plan.mode)) return null;
  if (!block) return prospect === 'none' ? 'Backspace' : null;
  return nextKey(answersOfItem(plan, block.item).answers, readAttempt(aim.text, answerLanguageOf(plan)));
}
