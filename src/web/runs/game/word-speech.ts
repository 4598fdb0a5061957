import { at } from '../../../rules/lists.ts';
import { modeOfItem, type RunPlan } from '../../../rules/runs/plan.ts';
import type { Run, RunEvent } from '../../../rules/runs/run-state.ts';
import { spokenAfterBlock, spokenOfItem } from '../../../rules/runs/spoken-words.ts';
import { hush, prefetch, speak } from '../../audio/speech/speech.ts';

/** The item that each run said last. */
const lastSaid = new WeakMap<RunPlan, number>();

/** Call it as play begins. A word still being said from its card may be the first answer. */
export function prepareSpeech({ items, mode }: RunPlan): void {
  hush();
  prefetch(items.map((item) => spokenOfItem(item, item.mode ?? mode)));
}

function onSpawn(run: Run, item: number): void {
  const said = lastSaid.get(run.plan);
  // The new block may ask for the word that is being said.
  if (said !== undefined && !spokenAfterBlock(run, said)) hush();
  prefetch([spokenOfItem(at(run.plan.items, item), modeOfItem(run.plan, item))]);
}

function onGone(run: Run, item: number): void {
  const spoken = spokenAfterBlock(run, item);
  if (!spoken) return;
  lastSaid.set(run.plan, item);
  void speak(spoken, { passing: true });
}

/** Readies a block's word as it appears, and says it as it clears or lands. */
export function speakEvent(event: RunEvent, after: Run): void {
  // Each in a task of its own, so that a key never waits for a voice.
  if (event.type === 'field' && event.command.type === 'spawn')
    setTimeout(onSpawn, 0, after, event.command.block.item);
  if (event.type === 'result' && ['cleared', 'landed'].includes(event.result.outcome))
    setTimeout(onGone, 0, after, event.block.item);
}
