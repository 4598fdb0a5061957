import { type Attempt, compileAnswers } from '../answers/matching.ts';
import { isSlipFor } from '../answers/near-miss.ts';
import { at, minBy } from '../lists.ts';
import { type Block, lowestOf } from './field.ts';
import { answersOfItem } from './item-answers.ts';
import type { RunPlan } from './plan.ts';
import type { Run } from './run-state.ts';

/** The answer, as it is written, that an attempt misses by one letter, if the item forgives that. */
export function spellingMeant(plan: RunPlan, item: number, attempt: Attempt): string | undefined {
  const { answers, forgives, language = plan.language } = at(plan.items, item);
  if (!forgives || attempt.some((keys) => forgives.except.includes(keys))) return undefined;
  // Without its article, or "to read" would be a long answer.
  const bare = minBy(attempt, ({ length }) => length) ?? '';
  const isMeant = (form: string): boolean => isSlipFor(bare, form);
  if (!answersOfItem(plan, item).answers.forms.some(isMeant)) return undefined;
  return answers
    .slice(0, forgives.answers)
    .find((cell) => compileAnswers([cell], language).forms.some(isMeant));
}

/** The lowest block that forgives the text being typed, and its right spelling. */
export function findMisspelt({
  plan,
  field,
  typing,
  now,
}: Run): { block: Block; spelling: string } | undefined {
  const spellingOf = ({ item }: Block): string | undefined => spellingMeant(plan, item, typing.attempt);
  const block = lowestOf(field.blocks.filter(spellingOf), now);
  const spelling = block && spellingOf(block);
  return block && spelling ? { block, spelling } : undefined;
}
