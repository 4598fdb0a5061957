import type { ReactElement } from 'react';
import { GAP } from '../../rules/modes/mode-rules.ts';
import { splitPrompt } from '../../rules/runs/footprint.ts';
import type { PromptProps } from './mode-view.ts';
import styles from './tile.module.css';

/** A sentence with a gap, over its translation. */
export function GapPrompt({ text: prompt }: PromptProps): ReactElement {
  const { text, note } = splitPrompt(prompt);
  const [before, ...after] = text.split(GAP);
  return (
    <>
      <span className={styles.gapped} lang="ko">
        {before}
        <b>{GAP}</b>
        {after.join(GAP)}
      </span>{' '}
      <span className={styles.translation}>{note}</span>
    </>
  );
}
