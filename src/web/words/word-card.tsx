import type { ReactElement, ReactNode } from 'react';
import { mainAnswerOf } from '../../rules/answers/grammar.ts';
import { translationOf } from '../../rules/words/examples.ts';
import type { Example } from '../../rules/words/word.ts';
import { useSetting } from '../state/settings.ts';
import { Card, type CardFace } from './card.tsx';
import { SpeakButton } from './speak-button.tsx';
import { TappableSentence } from './tappable-sentence.tsx';
import { useWordText } from './text.ts';
import styles from './word-card.module.css';

/** A player's example has no gap until it is dealt, so their word is marked where it is written as on its card. */
function markIn(example: Example, { korean, polite }: CardFace): Example['gap'] {
  const form = [mainAnswerOf(korean, 'ko'), polite].find((text) => text && example.korean.includes(text));
  if (example.gap || !form) return example.gap;
  const start = example.korean.indexOf(form);
  return [start, start + form.length];
}

function Examples({ face }: { face: CardFace }): ReactElement | null {
  const label = useWordText()('examples');
  const language = useSetting('language');
  if (face.examples.length === 0) return null;
  return (
    <ul className={styles.examples} aria-label={label}>
      {face.examples.map((example, index) => {
        const translation = translationOf(example, language);
        return (
          <li key={index}>
            <p>
              <TappableSentence
                korean={example.korean}
                translation={translation}
                marked={markIn(example, face)}
              />{' '}
              <i>{translation}</i>
            </p>
            <SpeakButton spoken={{ text: example.korean }} />
          </li>
        );
      })}
    </ul>
  );
}

/** A word's card, with its examples. */
export function WordCard({ face, children }: { face: CardFace; children?: ReactNode }): ReactElement {
  return (
    <Card face={face} examples={<Examples face={face} />}>
      {children}
    </Card>
  );
}
