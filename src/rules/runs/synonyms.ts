import { type Attempt, matchOf } from '../answers/matching.ts';
import { splitSyllable } from '../korean/jamo.ts';
import { command } from './blocks.ts';
import { type Block, lowestOf } from './field.ts';
import { answersOfItem } from './item-answers.ts';
import type { RunPlan } from './plan.ts';
import { amendNotes, NOTHING_TYPED, notesOf, type Run, type Step } from './run-state.ts';
import { FAIRNESS } from './tuning.ts';

export function isSynonymOf(plan: RunPlan, item: number, attempt: Attempt): boolean {
  return matchOf(answersOfItem(plan, item).synonyms, attempt) === 'full';
}

/** The lowest block for which the text being typed is a synonym. */
export function blockOfSynonym({ plan, field, typing, now }: Run): Block | undefined {
  return lowestOf(
    field.blocks.filter(({ item }) => isSynonymOf(plan, item, typing.attempt)),
    now,
  );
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
  const { main, synonyms } = answersOfItem(run.plan, block.item);
  const [first = '', ...rest] = main.replaceAll(' ', '');
  const letter = splitSyllable(first)?.initial ?? first;
  const isShared = matchOf(synonyms, [letter]) !== 'none';
  return { shown: isShared && rest.length > 0 ? first : letter, hidden: rest.length };
}
