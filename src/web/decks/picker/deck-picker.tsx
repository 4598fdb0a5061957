import { Fragment, type KeyboardEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react';
import type { Deck } from '../../../api/decks.ts';
import { foldForSearch } from '../../../rules/words/search.ts';
import { LEVELS } from '../../../rules/words/word.ts';
import { useEndpoint } from '../../api/queries.ts';
import { playCue } from '../../audio/sound.ts';
import { useSetting } from '../../state/settings.ts';
import { Icon } from '../../ui/icon.tsx';
import fields from '../../ui/form.module.css';
import { Select } from '../../ui/form.tsx';
import styles from './deck-picker.module.css';
import { DeckTile } from './deck-tile.tsx';
import { categoryOf, CATEGORIES } from './categories.ts';
import { useDeckText } from './text.ts';

interface Props {
  label: string;
  decks: readonly Deck[];
  /** Radio buttons choose one deck, and check boxes several. */
  type: 'radio' | 'checkbox';
  chosenIds: readonly string[];
  onPick: (deckId: string) => void;
}

function isNamed({ names, koreanName }: Deck, query: string): boolean {
  return [names.fr, names.en, koreanName ?? ''].some((name) => foldForSearch(name).includes(query));
}

function rankOf({ level }: Deck): number {
  return level ? LEVELS.indexOf(level) : -1;
}

/** Every deck in a box that scrolls: the player's own first, then the built-in ones by level, in teaching order. */
export function DeckPicker({ label, decks, type, chosenIds, onPick }: Props): ReactElement {
  const text = useDeckText();
  const language = useSetting('language');
  const group = useId();
  const boxRef = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState('');
  const [category, setCategory] = useState('');
  const progress = useEndpoint('GET /api/app/progress').data?.decks;
  const shown = decks
    .filter(
      (deck) => (category === '' || categoryOf(deck) === category) && isNamed(deck, foldForSearch(query)),
    )
    .sort((first, second) => rankOf(first) - rankOf(second));

  // Unlike `scrollIntoView`, this leaves the page where it is.
  useEffect(() => {
    const box = boxRef.current;
    const chosen = box?.querySelector(':checked')?.parentElement;
    box?.scrollTo(0, chosen ? chosen.offsetTop - (box.clientHeight - chosen.offsetHeight) / 2 : 0);
  }, [decks.length, category, query]);

  const pick = (deckId: string): void => {
    playCue('click');
    onPick(deckId);
  };
  const pickFirst = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || query === '') return;
    // The set-up page's Enter would otherwise start a run on the previous deck.
    event.stopPropagation();
    if (!shown[0] || event.nativeEvent.isComposing) return;
    pick(shown[0].id);
    setQuery('');
  };

  return (
    <div className={styles.picker} role="group" aria-label={label}>
      <div className={styles.filters}>
        <input
          type="search"
          className={fields.control}
          aria-label={text('find')}
          placeholder={text('findShort')}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={pickFirst}
        />
        <Select
          isFilter
          label={text('category')}
          value={category}
          onChange={setCategory}
          options={[
            ['', decks.length > 0 ? text('all', { total: decks.length }) : text('category')],
            ...CATEGORIES.filter((name) => decks.some((deck) => categoryOf(deck) === name)).map(
              (name) => [name, text(name)] as const,
            ),
          ]}
        />
      </div>
      <div ref={boxRef} className={styles.box}>
        {shown.map(({ id, names, wordCount, level }, index) => (
          <Fragment key={id}>
            {(index === 0 || level !== shown[index - 1]?.level) && (
              <strong className={styles.level}>{text(level ?? 'own')}</strong>
            )}
            <label className={styles.deck}>
              <input
                className="visually-hidden"
                type={type}
                name={group}
                checked={chosenIds.includes(id)}
                onChange={() => pick(id)}
              />
              <DeckTile
                id={id}
                name={names[language]}
                total={wordCount}
                counts={progress?.find((deck) => deck.id === id)}
              />
              {chosenIds.includes(id) && (
                <span className={styles.tick}>
                  <Icon name="check" />
                </span>
              )}
            </label>
          </Fragment>
        ))}
        {shown.length === 0 && decks.length > 0 && <p role="status">{text('noMatch')}</p>}
      </div>
    </div>
  );
}
