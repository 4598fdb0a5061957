import type { ReactElement } from 'react';
import type { LookedUp } from '../../api/lookup.ts';
import { call } from '../api/client.ts';
import { useEndpoint } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { defineText } from '../i18n/text.ts';
import { useSetting } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { CloseButton } from '../ui/close-button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { ErrorNote, Loading, Note } from '../ui/states.tsx';
import styles from './lookup-dialog.module.css';
import { Card, faceOfWord, WordCards } from './card.tsx';

const useText = defineText('lookup', {
  parts: { en: 'Endings and particles', fr: 'Terminaisons et particules' },
  add: { en: 'Add to Review', fr: 'Ajouter à la révision' },
  added: { en: 'Added to Review', fr: 'Ajouté à la révision' },
  already: { en: 'Already in Review', fr: 'Déjà dans la révision' },
  addedDeck: {
    en: 'Its deck, “{{name}}”, now feeds Review too.',
    fr: 'Sa liste, « {{name}} », alimente désormais aussi la révision.',
  },
  others_one: { en: 'Another word that it could be', fr: 'Un autre mot possible' },
  others_other: {
    en: '{{count}} other words that it could be',
    fr: '{{count}} autres mots possibles',
  },
  unknown: {
    en: 'This word is not in the game’s dictionary.',
    fr: 'Ce mot n’est pas dans le dictionnaire du jeu.',
  },
});

function Entry({ word, parts, isInReview }: LookedUp): ReactElement {
  const text = useText();
  const language = useSetting('language');
  const add = useAction(() => call('PUT /api/app/review/words/:id', { params: { id: word.id } }));
  const addedDeck = add.reply?.addedDeck;
  return (
    <Card face={faceOfWord(word, language)}>
      {parts.length > 0 && (
        <ul className={styles.parts} aria-label={text('parts')}>
          {parts.map(({ pattern, name }, index) => (
            <li key={index}>
              + <b lang="ko">{pattern}</b> {name[language]}
            </li>
          ))}
        </ul>
      )}
      {/* One button for both states, so that it keeps the focus. */}
      <Button
        size="small"
        tone={isInReview ? 'plain' : 'teal'}
        aria-live="polite"
        pending={add.isPending || isInReview}
        onClick={() => add.run()}
      >
        {isInReview && <Icon name="check" />} {text(!isInReview ? 'add' : add.reply ? 'added' : 'already')}
      </Button>
      {addedDeck && <Note>{text('addedDeck', { name: addedDeck[language] })}</Note>}
      {add.error && <ErrorNote error={add.error} onRetry={add.retry} />}
    </Card>
  );
}

function Entries({ found }: { found: readonly LookedUp[] }): ReactElement {
  return (
    <WordCards>
      {found.map((entry) => (
        <Entry key={entry.word.id} {...entry} />
      ))}
    </WordCards>
  );
}

interface Props {
  korean: string;
  translation: string | undefined;
  /** The word as the sentence has it, and where it starts. */
  text: string;
  at: number;
  onClose: () => void;
}

export default function LookupDialog({ text: tapped, onClose, ...query }: Props): ReactElement {
  const text = useText();
  const { data: found, error, refetch } = useEndpoint('GET /api/app/lookup', { query });
  return (
    // Its keys and clicks are not meant for the screen behind it.
    <div onKeyDown={(event) => event.stopPropagation()} onClick={(event) => event.stopPropagation()}>
      <Dialog title={tapped} onClose={onClose}>
        <CloseButton className={styles.close} onClick={onClose} />
        <div className={styles.body}>
          {!found && (error ? <ErrorNote error={error} onRetry={() => void refetch()} /> : <Loading />)}
          {found?.length === 0 && <Note>{text('unknown')}</Note>}
          {found?.[0] && <Entries found={found.slice(0, 1)} />}
          {found?.[1] && (
            <details className={styles.others}>
              <summary>{text('others', { count: found.length - 1 })}</summary>
              <Entries found={found.slice(1)} />
            </details>
          )}
        </div>
      </Dialog>
    </div>
  );
}
