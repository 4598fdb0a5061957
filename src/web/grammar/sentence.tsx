import type { ReactElement } from 'react';
import { SpeakButton } from '../words/speak-button.tsx';
import { TappableSentence } from '../words/tappable-sentence.tsx';
import styles from './grammar.module.css';

export function Sentence({ korean, translation }: { korean: string; translation?: string }): ReactElement {
  return (
    <p className={styles.sentence}>
      <TappableSentence korean={korean} translation={translation} /> <SpeakButton spoken={{ text: korean }} />
      {translation && <small>{translation}</small>}
    </p>
  );
}
