import { type Attempt, matchOf } from '../answers/matching.ts';
import { splitSyllable } from '../korean/jamo.ts';
import { command } from './blocks.ts';
import { type Block, lowestOf } from './field.ts';
import { answersOfItem } from './item-answers.ts';
import type { Remark, RunPlan } from './plan.ts';
import { amendNotes, NOTHING_TYPED, notesOf, type Run, type Step } from './run-state.ts';
import { FAIRNESS } from './tuning.ts';

/** What an item has to say about a text that does not clear it. */
export function remarkOn(plan: RunPlan, item: number, attempt: Attempt): Remark | undefined {
  return answersOfItem(plan, item).remarks.find(({ answers }) => matchOf(answers, attempt) === 'full')
    ?.remark;
}

/** The lowest block that has a remark on the text being typed. */
export function findRemark(run: Run): { block: Block; remark: Remark } | undefined {
  const remarkOf = ({ item }: Block): Remark | undefined => remarkOn(run.plan, item, run.typing.attempt);
  const block = lowestOf(run.field.blocks.filter(remarkOf), run.now);
  const remark = block && remarkOf(block);
  return remark && { block, remark };
}

/**
 * Empties the field after a right synonym, and asks the block anew. The first time, everything stops falling
 * for as long as the synonym took, so that it costs neither time nor the combo.
 */
export function askAgain(run: Run, block: Block): Step {
  const { firstKeyAt, askedAgainAt } = notesOf(run, block);
  const emptied = amendNotes({ ...run, typing: NOTHING_TYPED }, run.field.blocks, () => ({
    firstKeyAt: null,
  }));
  if (askedAgainAt !== undefined) return { run: emptied, events: [] };

  const { now } = run;
  const ms = Math.min(FAIRNESS.longestHoldMs, now - (firstKeyAt ?? now) + FAIRNESS.readRemarkMs);
  const delayed = {
    ...amendNotes(emptied, [block], () => ({ askedAgainAt: now })),
    lastClearAt: now + FAIRNESS.readRemarkMs,
    nextDropAt: run.nextDropAt + ms,
    announced: run.announced.map((coming) => ({ ...coming, spawnAt: coming.spawnAt + ms })),
  };
  return command(delayed, { type: 'hold', at: now, ms });
}

/** After a synonym: the wanted word's first letter, or its first syllable if the synonyms begin alike. */
export function nudgeOf(run: Run, block: Block): { shown: string; hidden: number } | null {
  if (notesOf(run, block).askedAgainAt === undefined) return null;
  const { main, remarks } = answersOfItem(run.plan, block.item);
  const [first = '', ...rest] = main.replaceAll(' ', '');
  const letter = splitSyllable(first)?.initial ?? first;
  const isShared = remarks.some(({ answers }) => matchOf(answers, [letter]) !== 'none');
  return { shown: isShared && rest.length > 0 ? first : letter, hidden: rest.length };
}
