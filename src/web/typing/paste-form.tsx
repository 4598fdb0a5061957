import { type ReactElement, useMemo, useState } from 'react';
import { cleanText } from '../../rules/typing/clean-text.ts';
import { TYPING } from '../../rules/typing/tuning.ts';
import { Button } from '../ui/button.tsx';
import { Labelled } from '../ui/form.tsx';
import { Note } from '../ui/states.tsx';
import { useTypingText } from './text.ts';

export function PasteForm({ onStart }: { onStart: (text: string) => void }): ReactElement {
  const text = useTypingText();
  const [raw, setRaw] = useState('');
  const clean = useMemo(() => cleanText(raw), [raw]);
  const most = TYPING.pasted.kept;
  return (
    <>
      <Labelled label={text('pasteHere')}>
        <textarea
          lang="ko"
          rows={3}
          maxLength={TYPING.pasted.raw}
          value={raw}
          onChange={(event) => setRaw(event.target.value)}
        />
      </Labelled>
      <Button tone="primary" data-testid="start" disabled={!clean.text} onClick={() => onStart(clean.text)}>
        {text('start')}
      </Button>
      {raw.trim() !== '' && !clean.text && <Note tone="error">{text('noHangeul')}</Note>}
      {clean.text && clean.dropped > 0 && <Note>{text('dropped', { count: clean.dropped })}</Note>}
      {clean.text && clean.isCut && <Note>{text('cut', { most })}</Note>}
      <small>{text('pasteRules', { most })}</small>
    </>
  );
}
