import { memo, type ReactElement, type ReactNode } from 'react';
import { keysOf } from '../../../rules/answers/spelling.ts';
import { at } from '../../../rules/lists.ts';
import { hidesAnswer } from '../../../rules/modes/modes.ts';
import type { Block } from '../../../rules/runs/field.ts';
import { hintOf } from '../../../rules/runs/hints.ts';
import { nudgeOf } from '../../../rules/runs/synonyms.ts';
import type { Run } from '../../../rules/runs/run-state.ts';
import { matchOfBlock } from '../../../rules/runs/typing.ts';
import { ItemTile } from '../../modes/tile.tsx';
import { type Source, useSelected } from '../../state/store.ts';

/** A sentence would otherwise trail a blank for each of its hundred keys. */
const MOST_BLANKS = 12;

function hintText(run: Run, block: Block): string {
  const hint = hintOf(run, block) ?? nudgeOf(run, block);
  if (!hint) return '';
  return hint.shown + (hint.hidden > MOST_BLANKS ? ' …' : ' _'.repeat(hint.hidden));
}

/** How far into the cell the player is. An answer may start inside it, as in (돈을) 내다. */
function keysDone({ plan, typing }: Run, block: Block): number {
  const start = keysOf(at(plan.items, block.item).prompt, 'ko').indexOf(typing.keys);
  return start < 0 ? 0 : start + typing.keys.length;
}

interface Props {
  state: Source<Run>;
  block: Block;
  'data-state'?: string;
  disguise?: string;
  children?: ReactNode;
}

/** One of the player's blocks. It watches the run itself, so a key renders only the blocks that it changes. */
export const OwnBlock = memo(function OwnBlock({ state, block, ...rest }: Props): ReactElement {
  // The selectors run once more after the block is removed, before React unmounts it.
  const isThere = (run: Run): boolean => block.id in run.notes;
  const match = useSelected(state, (run) => (isThere(run) ? matchOfBlock(run, block) : 'none'));
  const typedKeys = useSelected(state, (run) =>
    !hidesAnswer(run.mode) && isThere(run) && matchOfBlock(run, block) !== 'none' ? keysDone(run, block) : 0,
  );
  const hint = useSelected(state, (run) => (isThere(run) ? hintText(run, block) : ''));
  return (
    <ItemTile
      plan={state.get().plan}
      item={block.item}
      hint={hint}
      typedKeys={typedKeys}
      data-testid="block"
      data-block={block.id}
      data-match={match}
      {...rest}
    />
  );
});
