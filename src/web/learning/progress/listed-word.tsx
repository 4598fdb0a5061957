import { type ReactElement, useState } from 'react';
import type { TrackedWord } from '../../../api/memory.ts';
import { editCached } from '../../api/queries.ts';
import { useSetting } from '../../state/settings.ts';
import { dueInDaysOf, Standing } from '../../words/standing.tsx';
import { distinctSynonyms } from '../../words/synonyms.ts';
import { useWordText } from '../../words/text.ts';
import { WordCard } from '../../words/word-card.tsx';
import { faceOfWord } from '../../words/card.tsx';
import { Toggle, useWordEditor, WordTools } from '../../words/word-tools.tsx';
import { SynonymDialog } from './synonym-dialog.tsx';
import { useProgressText } from './text.ts';

/** Edits the list without searching again, so a word that no longer matches the filter can still be undone. */
function showChanged(changed: TrackedWord): void {
  editCached<TrackedWord[]>('GET /api/app/words', (words) =>
    words.map((word) => (word.id === changed.id ? changed : word)),
  );
}

export function ListedWord({ word }: { word: TrackedWord }): ReactElement {
  const text = useProgressText();
  const wordText = useWordText();
  const language = useSetting('language');
  const [isAdding, setIsAdding] = useState(false);
  const [offered, setOffered] = useState(word.synonyms);
  const { state, synonyms } = word;
  // A removed synonym stays listed, so that it can be added back.
  const onChanged = (changed: TrackedWord): void => {
    setOffered((held) => distinctSynonyms([...held, ...changed.synonyms]));
    showChanged(changed);
  };
  const editor = useWordEditor(word.id, onChanged);

  return (
    <WordCard face={faceOfWord(word, language)}>
      {(state === 'learning' || state === 'learned') && (
        <Standing
          tone={state === 'learned' ? 'good' : 'fair'}
          label={wordText(state)}
          dueInDays={dueInDaysOf(word)}
        />
      )}
      <WordTools
        korean={word.korean}
        state={state}
        offered={distinctSynonyms([...offered, ...synonyms])}
        accepted={synonyms}
        editor={editor}
      >
        <Toggle
          label={text('addSynonym')}
          help={text('synonym')}
          done={false}
          onClick={() => setIsAdding(true)}
        />
      </WordTools>
      {isAdding && <SynonymDialog word={word} onChanged={onChanged} onClose={() => setIsAdding(false)} />}
    </WordCard>
  );
}
