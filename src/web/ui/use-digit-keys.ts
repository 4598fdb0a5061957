import { useWindowEvent } from './use-window-event.ts';

/** Calls back with 0 for the key 1, and so on. Keys go by position, since AZERTY's digits need Shift. */
export function useDigitKeys(onPick: (index: number) => void): void {
  useWindowEvent('keydown', ({ code, repeat, ctrlKey, metaKey, altKey }) => {
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
    if (digit && !repeat && !ctrlKey && !metaKey && !altKey) onPick(Number(digit) - 1);
  });
}
