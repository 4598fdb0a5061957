import { type RefObject, useCallback, useEffect, useRef } from 'react';
import { learnKeyCap } from './key-caps.ts';
import type { KeyName } from './keyboard.tsx';
import { TextEntry, type TextEntryHandlers } from './text-entry.ts';

export interface TextEntryHandle {
  readonly entryRef: RefObject<TextEntry | null>;
  /** Types a key of the on-screen keyboard. */
  readonly pressKey: (key: KeyName) => void;
}

/** Gives an input the built-in Korean keyboard. `handlers` must keep its identity. */
export function useTextEntry(
  inputRef: RefObject<HTMLInputElement | null>,
  handlers: TextEntryHandlers,
): TextEntryHandle {
  const entryRef = useRef<TextEntry>(null);

  useEffect(() => {
    const input = inputRef.current;
    if (!input) return;
    const entry = new TextEntry(input, handlers);
    entryRef.current = entry;
    input.addEventListener('keydown', learnKeyCap);
    return () => {
      input.removeEventListener('keydown', learnKeyCap);
      entry.dispose();
    };
  }, [inputRef, handlers]);

  const pressKey = useCallback((key: KeyName) => {
    const entry = entryRef.current;
    if (key === 'Enter') entry?.submit();
    else if (key === 'Backspace') entry?.backspace();
    else if (/[ㄱ-ㅣ]/.test(key)) entry?.typeJamo(key);
    else entry?.typeText(key);
  }, []);

  return { entryRef, pressKey };
}
