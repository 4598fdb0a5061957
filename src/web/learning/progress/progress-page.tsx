import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { useEndpoint } from '../../api/queries.ts';
import { useTitle } from '../../ui/use-title.ts';
import { ErrorNote, Loading } from '../../ui/states.tsx';
import { useSharedTimeZone } from '../../api/time-zone.ts';
import { Forecast } from './forecast.tsx';
import { Hardest } from './hardest.tsx';
import { HeatMap } from './heat-map.tsx';
import { Overview } from './overview.tsx';
import styles from './progress.module.css';
import { useProgressText } from './text.ts';
import { Themes } from './themes.tsx';
import { Typing } from './typing.tsx';
import { WordSearch } from './word-search.tsx';

interface Props {
  /** How much of each level is held. */
  levels?: ReactNode;
  /** The typing tests' records and history. */
  tests?: ReactNode;
  children?: ReactNode;
}

export default function ProgressPage({ levels, tests, children }: Props): ReactElement {
  const { data: progress, error, refetch } = useEndpoint('GET /api/app/progress');
  const searchRef = useRef<HTMLInputElement>(null);
  const [deckId, setDeckId] = useState('');
  useTitle(useProgressText()('title'));
  useSharedTimeZone();
  if (!progress) return error ? <ErrorNote error={error} onRetry={() => void refetch()} /> : <Loading />;

  const searchIn = (deck: string): void => {
    setDeckId(deck);
    searchRef.current?.focus({ preventScroll: true });
    searchRef.current?.closest('section')?.scrollIntoView();
  };
  return (
    <div className={styles.page}>
      {children}
      <Overview progress={progress} onSearch={() => searchIn('')} />
      {levels}
      <Typing days={progress.days} />
      <HeatMap keys={progress.keys} />
      {tests}
      <Themes decks={progress.decks} onOpen={searchIn} />
      <Forecast forecast={progress.forecast} words={progress.words} />
      <Hardest words={progress.hardest} />
      <WordSearch decks={progress.decks} deckId={deckId} onDeck={setDeckId} inputRef={searchRef} />
    </div>
  );
}
