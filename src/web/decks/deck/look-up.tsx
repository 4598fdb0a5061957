import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { DeckWord } from '../../../api/decks.ts';
import type { Senses } from '../../../api/dictionary.ts';
import { hasHangul } from '../../../rules/korean/jamo.ts';
import { type Language, LANGUAGES, type Localized } from '../../../rules/language.ts';
import { call } from '../../api/client.ts';
import { useCommonText } from '../../i18n/common.ts';
import { useSetting } from '../../state/settings.ts';
import { Button } from '../../ui/button.tsx';
import { useEditorText } from './text.ts';
import { useSettled } from './use-settled.ts';
import styles from './words.module.css';

type Meanings = Localized<readonly string[]>;

const NOTHING: Senses = { senses: [], held: [] };

/** What the dictionary and the deck have for this Korean. Nothing while it is typed, or if the server cannot tell. */
export function useLookUp(deckId: string, korean: string): Senses {
  const settled = useSettled(korean);
  const request = { params: { id: deckId }, query: { korean: settled } };
  const { data } = useQuery({
    queryKey: ['GET /api/app/decks/:id/senses', request],
    queryFn: () => call('GET /api/app/decks/:id/senses', request),
    enabled: hasHangul(settled),
  });
  return (settled === korean && data) || NOTHING;
}

export function isBlank(meanings: Meanings): boolean {
  return LANGUAGES.every((language) => meanings[language].join('').trim() === '');
}

function shownMeaning(meanings: Meanings, language: Language): string | undefined {
  return meanings[language][0] ?? LANGUAGES.flatMap((other) => meanings[other])[0];
}

interface Props extends Senses {
  /** What the form holds. */
  meanings: Meanings;
  onAccept: (sense: DeckWord) => void;
}

/** Offers the dictionary's meanings until the player writes their own, and warns of a word that the deck has. */
export function LookUp({ senses, held, meanings, onAccept }: Props): ReactElement {
  const text = useEditorText();
  const enter = useCommonText()('enterKey');
  const language = useSetting('language');
  const chosen = senses.find((sense) =>
    LANGUAGES.every((one) => sense.meanings[one][0] === meanings[one][0]),
  );
  const offered = chosen || isBlank(meanings) ? senses : [];
  const words = held.map((word) => `${word.korean} = ${shownMeaning(word.meanings, language)}`).join(' · ');
  return (
    <div className={styles.lookUp} aria-live="polite">
      {offered.length > 0 && (
        <div role="group" aria-label={text('suggested')}>
          <span aria-hidden="true">{text('suggested')}</span>
          {offered.map((sense, index) => (
            <Button
              key={sense.id}
              size="small"
              tone={sense === chosen ? 'teal' : 'plain'}
              aria-pressed={sense === chosen}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => onAccept(sense)}
            >
              {shownMeaning(sense.meanings, language)}
              {index === 0 && !chosen && <kbd className="keyboard-only">{enter}</kbd>}
            </Button>
          ))}
        </div>
      )}
      {words && <p className={styles.duplicate}>{text('duplicate', { words })}</p>}
    </div>
  );
}
