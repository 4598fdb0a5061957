import pepper from 'emoji:hot-pepper';
import type { ReactElement } from 'react';
import type { TrackedWord } from '../../../api/memory.ts';
import { sum } from '../../../rules/lists.ts';
import { useSetting } from '../../state/settings.ts';
import { Standing } from '../../words/standing.tsx';
import { WordCard } from '../../words/word-card.tsx';
import { faceOfWord, WordCards } from '../../words/card.tsx';
import styles from './progress.module.css';
import { EmptyState, Section } from './section.tsx';
import { useProgressText } from './text.ts';

export function Hardest({ words }: { words: readonly TrackedWord[] }): ReactElement {
  const text = useProgressText();
  const language = useSetting('language');
  return (
    <Section icon={pepper} title={text('hardest')} isWide>
      {words.length === 0 ? (
        <EmptyState words={text('hardestNone')} />
      ) : (
        <div className={styles.hardest}>
          <WordCards>
            {words.map((word) => {
              const total = (of: 'lapses' | 'reviews'): number =>
                sum(Object.values(word.cards).map((card) => card?.[of] ?? 0));
              const label = text('lapses', { lapses: total('lapses'), count: total('reviews') });
              return (
                <WordCard key={word.id} face={faceOfWord(word, language)}>
                  <Standing tone="plain" label={label} dueInDays={null} />
                </WordCard>
              );
            })}
          </WordCards>
        </div>
      )}
    </Section>
  );
}
