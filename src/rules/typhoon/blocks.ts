import { at } from '../lists.ts';
import { createRandom } from '../random.ts';
import { applyCommand, type Block, type FieldCommand } from './field.ts';
import { answersOfItem } from './item-answers.ts';
import { kindOf } from './kinds.ts';
import { timingOf } from './pacing.ts';
import { placeBlock } from './placement.ts';
import { type BlockResult, notesOf, type Run, type Step } from './run-state.ts';

const RETRY_PLACEMENT_MS = 200;
const STREAM = { item: 1, place: 2 };

export function command(run: Run, fieldCommand: FieldCommand): Step {
  return {
    run: { ...run, field: applyCommand(run.field, fieldCommand) },
    events: [{ type: 'field', at: run.now, command: fieldCommand }],
  };
}

function newBlocksLeft(run: Run): number {
  return kindOf(run).length(run) - (run.dropped - run.returned);
}

/** Blocks that have yet to appear. */
export function blocksToCome(run: Run): number {
  return newBlocksLeft(run) + run.returning.length;
}

/** Brings the next drop forward when the field has emptied. */
function refill(run: Run): Run {
  const { busyBlocks, refillMs, firstDropMs } = run.plan.tuning;
  const count = run.field.blocks.length;
  if (count >= busyBlocks) return run;
  return { ...run, nextDropAt: Math.min(run.nextDropAt, run.now + (count === 0 ? firstDropMs : refillMs)) };
}

export function dropBlock(run: Run): Step {
  const { plan, now } = run;
  const kind = kindOf(run);
  const id = run.dropped;
  const comeback = run.returning.find(({ after }) => after <= id || newBlocksLeft(run) === 0);
  const item = comeback?.item ?? kind.nextItem(run, createRandom(plan.seed, STREAM.item, id));
  const { prompt } = at(plan.items, item);
  const { fallMs, gapMs } = timingOf(run, item, kind.pressure(run));
  const drop = { id, item, spawnAt: now, fallMs };
  const block = placeBlock(run.field, drop, prompt, createRandom(plan.seed, STREAM.place, id));
  if (!block) return { run: { ...run, nextDropAt: now + RETRY_PLACEMENT_MS }, events: [] };

  const spawned = command(run, { type: 'spawn', at: now, block });
  const notes = {
    answers: answersOfItem(plan, item).answers,
    hints: 0,
    firstKeyAt: null,
    sawPause: false,
  };
  return {
    events: spawned.events,
    run: refill({
      ...spawned.run,
      notes: { ...run.notes, [id]: notes },
      dropped: id + 1,
      timesDropped: run.timesDropped.with(item, at(run.timesDropped, item) + 1),
      returning: run.returning.filter((waiting) => waiting !== comeback),
      returned: run.returned + (comeback ? 1 : 0),
      nextDropAt: now + gapMs,
    }),
  };
}

export function resultOf(
  run: Run,
  block: Block,
  outcome: BlockResult['outcome'],
  points: number,
): BlockResult {
  const { unit, wordId, prompt } = at(run.plan.items, block.item);
  const { hints, firstKeyAt, sawPause } = notesOf(run, block);
  const { item, spawnAt } = block;
  const direction = run.plan.mode;
  return {
    item,
    unit,
    wordId,
    prompt,
    direction,
    outcome,
    hints,
    sawPause,
    points,
    spawnAt,
    firstKeyAt,
    endAt: run.now,
  };
}

/** Takes a block off the field and reports what became of it. */
export function retireBlock(run: Run, block: Block, outcome: BlockResult['outcome'], points = 0): Step {
  const result = resultOf(run, block, outcome, points);
  const gone = command(run, { type: outcome === 'cleared' ? 'clear' : 'remove', at: run.now, id: block.id });
  const notes = { ...run.notes };
  delete notes[block.id];
  return {
    run: refill({ ...gone.run, notes }),
    events: [...gone.events, { type: 'result', at: run.now, block, result }],
  };
}
