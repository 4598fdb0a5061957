import { useMutation } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { TrackedWord } from '../../../api/memory.ts';
import { type Mark, MARKS, type WordState } from '../../../rules/learning/memory/terms.ts';
import { at } from '../../../rules/lists.ts';
import { call } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { playCue } from '../../audio/sound.ts';
import { Icon } from '../../ui/icon.tsx';
import { ErrorNote } from '../../ui/states.tsx';
import { keyOfSynonym, type Synonym } from './synonyms.ts';
import { useWordText } from './text.ts';
import styles from './word-tools.module.css';

type Change = { mark: Mark | null } | { add: Synonym } | { remove: Synonym };

const MARK_LABELS = { known: 'markKnown', suspended: 'markSuspended' } as const;

async function send(id: string, change: Change): Promise<TrackedWord> {
  if ('mark' in change)
    return at(await call('PUT /api/app/word-marks', { body: { wordIds: [id], ...change } }), 0);
  if ('add' in change) return call('POST /api/app/words/:id/synonyms', { params: { id }, body: change.add });
  return call('DELETE /api/app/words/:id/synonyms', { params: { id }, query: change.remove });
}

export interface WordEditor {
  readonly error: Error | null;
  readonly change: (change: Change, onDone?: () => void) => void;
}

/** Changes go out in the order in which they were made. */
export function useWordEditor(wordId: string, onChanged: (word: TrackedWord) => void): WordEditor {
  const { mutate, error } = useMutation({
    scope: { id: `word:${wordId}` },
    mutationFn: (change: Change) => send(wordId, change),
    onSuccess(word) {
      onChanged(word);
      refresh('GET /api/app/review');
      refresh('GET /api/app/progress');
    },
  });
  return { error, change: (change, onSuccess) => mutate(change, { onSuccess }) };
}

interface ToggleProps {
  label: string;
  help: string;
  /** What it says once done, beside the way to undo it. */
  done: string | false;
  onClick: () => void;
}

/** The same button undoes what it did, so that it keeps the focus. */
export function Toggle({ label, help, done, onClick }: ToggleProps): ReactElement {
  const undo = useWordText()('undo');
  return (
    <button
      type="button"
      className={styles.toggle}
      data-done={done !== false}
      title={done ? undefined : help}
      onClick={() => {
        playCue('click');
        onClick();
      }}
    >
      {done ? (
        <>
          <Icon name="check" /> {done} <u>{undo}</u>
        </>
      ) : (
        label
      )}
    </button>
  );
}

interface Props {
  korean: string;
  state: WordState;
  /** The answers to show, accepted or not. */
  offered: readonly Synonym[];
  accepted: readonly Synonym[];
  editor: WordEditor;
  children?: ReactNode;
}

/** What a player can decide about a word. */
export function WordTools({ korean, state, offered, accepted, editor, children }: Props): ReactElement {
  const text = useWordText();
  return (
    <div className={styles.tools} role="group" aria-label={korean}>
      {offered.map((synonym) => {
        const key = keyOfSynonym(synonym);
        const isAccepted = accepted.some((held) => keyOfSynonym(held) === key);
        const { answer } = synonym;
        return (
          <Toggle
            key={key}
            label={text('accept', { answer })}
            help={text('acceptHelp')}
            done={isAccepted && text('accepted', { answer })}
            onClick={() => editor.change(isAccepted ? { remove: synonym } : { add: synonym })}
          />
        );
      })}
      {MARKS.map((mark) => (
        <Toggle
          key={mark}
          label={text(MARK_LABELS[mark])}
          help={text(`${MARK_LABELS[mark]}Help`)}
          done={state === mark && text(mark)}
          onClick={() => editor.change({ mark: state === mark ? null : mark })}
        />
      ))}
      {children}
      {editor.error && <ErrorNote error={editor.error} />}
    </div>
  );
}
