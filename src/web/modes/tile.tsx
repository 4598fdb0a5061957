import type { ComponentProps, CSSProperties, ReactElement } from 'react';
import { at } from '../../rules/lists.ts';
import { answersInKorean } from '../../rules/modes/modes.ts';
import { footprintOf, splitPrompt } from '../../rules/runs/footprint.ts';
import { shownTextOf } from '../../rules/runs/placement.ts';
import { modeOfItem, type RunPlan } from '../../rules/runs/plan.ts';
import { GapPrompt } from './gap-prompt.tsx';
import { MODE_VIEWS } from './registry.ts';
import styles from './tile.module.css';

/** A block's frame, sized for a text. Its states come as `data-match` and `data-state`. */
export function Tile({ text, ...rest }: ComponentProps<'div'> & { text: string }): ReactElement {
  const { squeeze, wraps } = footprintOf(text);
  const style = { '--squeeze': squeeze / 1000 } as CSSProperties;
  const isNoted = splitPrompt(text).note !== '';
  return (
    <div
      className={styles.tile}
      style={style}
      data-wraps={wraps}
      data-prompt={text}
      data-noted={isNoted}
      {...rest}
    />
  );
}

interface Props extends ComponentProps<'div'> {
  plan: RunPlan;
  item: number;
  typedKeys?: number;
  hint?: string;
  /** Shown in place of the prompt. */
  disguise?: string;
}

/** One of a plan's items, as its mode asks it. */
export function ItemTile({
  plan,
  item,
  typedKeys = 0,
  hint,
  disguise,
  children,
  ...rest
}: Props): ReactElement {
  const mode = modeOfItem(plan, item);
  const { wordId, language, gap } = at(plan.items, item);
  const Prompt = gap ? GapPrompt : MODE_VIEWS[mode].Prompt;
  const text = shownTextOf(plan, item);
  // A word with no meaning in the run's language says which to answer in.
  const tag = hint || (!answersInKorean(mode) && language?.toUpperCase());
  return (
    <Tile text={disguise ?? text} data-prompt={text} data-word-id={wordId ?? undefined} {...rest}>
      <Prompt text={disguise ?? text} typedKeys={disguise ? 0 : typedKeys} />
      {children}
      {tag && <span className={styles.tag}>{tag}</span>}
    </Tile>
  );
}
