import type { ReactElement } from 'react';
import type { Line } from '../../rules/quests/quest.ts';
import { useSetting } from '../state/settings.ts';
import { SpeakButton } from '../words/speak-button.tsx';
import { TappableSentence } from '../words/tappable-sentence.tsx';
import styles from './quests.module.css';

/** Sentences to tap and hear. One given as a string has no translation yet. */
export function Lines({ lines }: { lines: readonly (Line | string)[] }): ReactElement {
  const language = useSetting('language');
  return (
    <>
      {lines.map((line) => {
        const [korean, translation] = typeof line === 'string' ? [line] : [line.korean, line[language]];
        return (
          <p key={korean} className={styles.line}>
            <TappableSentence korean={korean} translation={translation} />{' '}
            <SpeakButton spoken={{ text: korean }} />
            {translation && <small data-testid="translation">{translation}</small>}
          </p>
        );
      })}
    </>
  );
}
