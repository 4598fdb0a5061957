import { type ReactElement, useRef, useState } from 'react';
import type { TrackedWord } from '../../../api/memory.ts';
import { hasHangul } from '../../../rules/korean/jamo.ts';
import { LANGUAGES } from '../../../rules/language.ts';
import { SYNONYMS } from '../../../rules/learning/memory/tuning.ts';
import { useCommonText } from '../../i18n/common.ts';
import { useSetting } from '../../state/settings.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { Note } from '../../ui/states.tsx';
import { canBeAnswer } from '../../words/synonyms.ts';
import { faceOfWord } from '../../words/card.tsx';
import { useWordEditor } from '../../words/word-tools.tsx';
import { KoreanField } from '../../keyboard/korean-field.tsx';
import { useProgressText } from './text.ts';

interface Props {
  word: TrackedWord;
  onChanged: (word: TrackedWord) => void;
  onClose: () => void;
}

export function SynonymDialog({ word, onChanged, onClose }: Props): ReactElement {
  const text = useProgressText();
  const common = useCommonText();
  const preferred = useSetting('language');
  // A word with its meanings in one language only is played in that one.
  const language = [preferred, ...LANGUAGES].find((known) => word.meanings[known].length > 0) ?? preferred;
  const inputRef = useRef<HTMLInputElement>(null);
  const [answer, setAnswer] = useState('');
  const [refused, setRefused] = useState<string | null>(null);
  const editor = useWordEditor(word.id, (changed) => {
    onChanged(changed);
    onClose();
  });

  const add = (): void => {
    const synonym = { answer, language: hasHangul(answer) ? 'ko' : language } as const;
    if (canBeAnswer(synonym)) editor.run({ add: synonym });
    else setRefused(answer);
  };
  return (
    <Dialog title={`${word.korean} · ${faceOfWord(word, language).meaning}`} onClose={onClose}>
      <p>{text('synonym')}</p>
      <Form submit={text('add')} action={{ ...editor, run: add }} cancel={common('close')} onCancel={onClose}>
        <KoreanField
          inputRef={inputRef}
          aria-label={text('synonym')}
          maxLength={SYNONYMS.length}
          onText={setAnswer}
          onEnter={add}
        />
        {refused === answer && <Note tone="error">{text('notAnAnswer')}</Note>}
      </Form>
    </Dialog>
  );
}
