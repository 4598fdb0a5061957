import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { ROUNDS } from '../../../rules/grammar/tuning.ts';
import { playCue } from '../../audio/sound.ts';
import { Keyboard } from '../../keyboard/keyboard.tsx';
import type { TextEntryHandlers } from '../../keyboard/text-entry.ts';
import { Tool, TypingBar } from '../../keyboard/typing-bar.tsx';
import { useTextEntry } from '../../keyboard/use-text-entry.ts';
import { useRoundText } from './text.ts';

interface Props {
  /** False from when an answer is sent until the next question. */
  isOpen: boolean;
  /** While a mark is shown, it gets the keyboard's room. */
  isMarked: boolean;
  /** An answer that is put back to be mended. */
  slip: string | null;
  /** The pattern that it got round. Null if it is one key away. */
  avoided: string | null;
  onAnswer: (text: string) => void;
}

export function AnswerBar({ isOpen, isMarked, slip, avoided, onAnswer }: Props): ReactElement {
  const text = useRoundText();
  const inputRef = useRef<HTMLInputElement>(null);
  // The field's handlers must keep their identity, so they go through these.
  const typedRef = useRef('');
  const answerRef = useRef(onAnswer);
  useEffect(() => {
    answerRef.current = onAnswer;
  });
  const handlers = useMemo<TextEntryHandlers>(
    () => ({
      isKorean: () => true,
      spaceSubmits: () => false,
      onText(typed) {
        typedRef.current = typed;
        if (typed !== '') playCue('key');
      },
      onSubmit: () => answerRef.current(typedRef.current),
    }),
    [],
  );
  const { entryRef, pressKey } = useTextEntry(inputRef, handlers);
  useEffect(() => {
    entryRef.current?.erase();
    if (slip !== null) entryRef.current?.typeText(slip);
  }, [entryRef, slip, isMarked]);

  return (
    <div hidden={isMarked}>
      <TypingBar
        inputRef={inputRef}
        active={isOpen}
        offTrack={slip !== null && avoided === null}
        keyboard={<Keyboard next={null} onKey={pressKey} />}
        tip={slip === null ? null : text(avoided === null ? 'slip' : 'avoided', { pattern: avoided ?? '' })}
        placeholder={text('placeholder')}
        maxLength={ROUNDS.longestAnswer}
      >
        <Tool icon="hint" aria-label={text('giveUp')} onClick={() => onAnswer('')}>
          {text('giveUp')}
        </Tool>
      </TypingBar>
    </div>
  );
}
