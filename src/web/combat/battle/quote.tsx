import type { ReactElement } from 'react';
import type { Line } from '../../../rules/combat/battle/plan.ts';
import { useSetting } from '../../state/settings.ts';
import { SpeakButton } from '../../words/speak-button.tsx';
import { TappableSentence } from '../../words/tappable-sentence.tsx';
import styles from './screens.module.css';

/** A boss's line, with time to hear it and to look its words up. */
export function Quote({ line }: { line: Line }): ReactElement {
  const translation = line[useSetting('language')];
  return (
    <blockquote className={styles.quote}>
      <div>
        <TappableSentence korean={line.korean} translation={translation} />{' '}
        <SpeakButton spoken={{ text: line.korean }} />
      </div>
      <p>{translation}</p>
    </blockquote>
  );
}
