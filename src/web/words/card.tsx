import type { ReactElement, ReactNode } from 'react';
import { mainAnswerOf } from '../../rules/answers/grammar.ts';
import type { DeckWord } from '../../api/decks.ts';
import type { Language } from '../../rules/language.ts';
import type { Mode } from '../../rules/modes/modes.ts';
import { koreanOf } from '../../rules/runs/items.ts';
import type { Item } from '../../rules/runs/plan.ts';
import { detailsOf, NO_DETAILS, type WordDetails } from '../../rules/words/word.ts';
import { SpeakButton } from './speak-button.tsx';
import { useWordText } from './text.ts';
import styles from './word-card.module.css';

export interface CardFace extends WordDetails {
  readonly korean: string;
  readonly meaning: string | null;
  readonly wordId?: string | null;
}

export function faceOfItem(item: Item, mode: Mode): CardFace {
  return {
    ...NO_DETAILS,
    ...item.details,
    korean: koreanOf(item, mode),
    meaning: item.meaning,
    wordId: item.wordId,
  };
}

/** An imported word may have its meaning in the other language alone. */
export function faceOfWord(word: DeckWord, language: Language): CardFace {
  const { korean, meanings } = word;
  return {
    ...detailsOf(word),
    korean,
    wordId: word.id,
    meaning: meanings[language][0] ?? meanings.en[0] ?? meanings.fr[0] ?? null,
  };
}

export function Pronunciation({ said }: { said: string | null }): ReactElement | null {
  const label = useWordText()('pronounced');
  if (said === null) return null;
  return (
    <span className={styles.said} title={label}>
      <span className="visually-hidden">{label} </span>
      <span lang="ko">[{said}]</span>
    </span>
  );
}

interface CardProps {
  face: CardFace;
  examples?: ReactNode;
  children?: ReactNode;
}

/** One word, as an item of `WordCards`. Its children go under the meaning. */
export function Card({ face, examples, children }: CardProps): ReactElement {
  const text = useWordText();
  const { korean, meaning, partOfSpeech, polite, pronunciation, politePronunciation, wordId } = face;
  return (
    <li className={styles.card}>
      <div className={styles.forms}>
        <p>
          <span className={styles.korean} lang="ko">
            {korean}
          </span>
          <Pronunciation said={pronunciation} />
          <SpeakButton spoken={{ text: mainAnswerOf(korean, 'ko'), pronunciation, wordId }} />
        </p>
        {polite !== null && (
          <p className={styles.polite}>
            <small>{text('polite')}</small>
            <span lang="ko">{polite}</span>
            <Pronunciation said={politePronunciation} />
            <SpeakButton spoken={{ text: polite, pronunciation: politePronunciation }} />
          </p>
        )}
      </div>
      <p className={styles.meaning}>
        <strong>{meaning}</strong> {partOfSpeech && <small>{text(partOfSpeech)}</small>}
      </p>
      {examples}
      {children && <div className={styles.more}>{children}</div>}
    </li>
  );
}

export function WordCards({ children }: { children: ReactNode }): ReactElement {
  return <ul className={styles.cards}>{children}</ul>;
}
