import { keepPreviousData, useQuery } from '@tanstack/react-query';
import magnifier from 'emoji:magnifying-glass-tilted-right';
import { type ReactElement, type RefObject, useEffect, useRef, useState } from 'react';
import type { DeckProgress } from '../../../api/progress.ts';
import { WORD_STATES, type WordState } from '../../../rules/learning/memory/terms.ts';
import { call } from '../../api/client.ts';
import { useSetting } from '../../state/settings.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNote, Loading } from '../../ui/states.tsx';
import { Select } from '../../ui/form.tsx';
import { VoiceCheck } from '../../words/voice-check.tsx';
import { useWordText } from '../../words/text.ts';
import { WordCards } from '../../words/card.tsx';
import { KoreanField } from '../../keyboard/korean-field.tsx';
import { ListedWord } from './listed-word.tsx';
import { EmptyState, Section } from './section.tsx';
import { useProgressText } from './text.ts';
import styles from './word-search.module.css';

const PAGE_LENGTH = 12;
const QUERY_LENGTH = 100;
/** One search for a word, rather than one for each of its keys. */
const TYPING_PAUSE_MS = 200;

interface Filter {
  q: string;
  deck?: string;
  state?: WordState;
}

function Found({ filter }: { filter: Filter }): ReactElement {
  const text = useProgressText();
  const listRef = useRef<HTMLDivElement>(null);
  const filterKey = JSON.stringify(filter);
  const [page, setPage] = useState({ filterKey, offset: 0 });
  if (page.filterKey !== filterKey) setPage({ filterKey, offset: 0 });
  const { offset } = page;
  // One extra word tells whether there is another page.
  const query = { ...filter, offset, limit: PAGE_LENGTH + 1 };
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: ['GET /api/app/words', { query }],
    queryFn: () => call('GET /api/app/words', { query }),
    placeholderData: keepPreviousData,
  });
  if (error) return <ErrorNote error={error} onRetry={() => void refetch()} />;
  if (!data) return <Loading />;

  const words = data.slice(0, PAGE_LENGTH);
  const hasMore = data.length > PAGE_LENGTH;
  const turn = (pages: number): void => {
    setPage({ filterKey, offset: offset + pages * PAGE_LENGTH });
    listRef.current?.focus();
  };
  return (
    <div ref={listRef} className={styles.found} tabIndex={-1} aria-busy={isPlaceholderData}>
      <WordCards>
        {words.map((word) => (
          <ListedWord key={word.id} word={word} />
        ))}
      </WordCards>
      <footer>
        {offset > 0 && (
          <Button size="small" onClick={() => turn(-1)}>
            {text('previous')}
          </Button>
        )}
        <div role="status">
          {words.length === 0 ? (
            <EmptyState words={text('noWord')} />
          ) : (
            text('range', { from: offset + 1, to: offset + words.length, count: words.length })
          )}
        </div>
        {hasMore && (
          <Button size="small" onClick={() => turn(1)}>
            {text('next')}
          </Button>
        )}
      </footer>
    </div>
  );
}

interface Props {
  decks: readonly DeckProgress[];
  /** Empty for every deck. */
  deckId: string;
  onDeck: (deckId: string) => void;
  inputRef: RefObject<HTMLInputElement | null>;
}

export function WordSearch({ decks, deckId, onDeck, inputRef }: Props): ReactElement {
  const text = useProgressText();
  const wordText = useWordText();
  const language = useSetting('language');
  const [typed, setTyped] = useState('');
  const [q, setQ] = useState('');
  const [state, setState] = useState<WordState>();
  useEffect(() => {
    const timer = setTimeout(() => setQ(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <Section icon={magnifier} title={text('search')} isWide>
      <div className={styles.filters} role="search">
        <KoreanField
          inputRef={inputRef}
          type="search"
          aria-label={text('search')}
          placeholder={text('searchHelp')}
          maxLength={QUERY_LENGTH}
          onText={setTyped}
        />
        <Select
          isFilter
          label={text('theme')}
          value={deckId}
          onChange={onDeck}
          options={[['', text('anyTheme')], ...decks.map(({ id, names }) => [id, names[language]] as const)]}
        />
        <Select
          isFilter
          label={text('state')}
          value={state ?? ''}
          onChange={(value) => setState(value || undefined)}
          options={[['', text('anyState')], ...WORD_STATES.map((value) => [value, wordText(value)] as const)]}
        />
      </div>
      <Found filter={{ q, state, deck: deckId || undefined }} />
      <VoiceCheck />
    </Section>
  );
}
