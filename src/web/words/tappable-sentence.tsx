import { Fragment, type KeyboardEvent, lazy, type ReactElement, Suspense, useState } from 'react';
import { createPortal } from 'react-dom';
import { CrashGuard } from '../ui/crash-guard.tsx';
import styles from './tappable-sentence.module.css';

const LookupDialog = lazy(() => import('./lookup-dialog.tsx'));

/** A word with Hangeul in it, such as 학교에 or 3,500원을. */
const WORD = /(?:\d[.,:](?=\d)|[\p{sc=Latin}\p{N}%])*\p{sc=Hangul}[\p{L}\p{N}]*/gu;

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export interface TappableSentenceProps {
  /** Plain text, with no brackets round a gap. */
  korean: string;
  /** In either language. It tells homonyms apart. */
  translation?: string;
  /** The start and end of a part to bring out. */
  marked?: readonly [number, number];
}

/** A sentence is one stop for Tab, or a page of cards would have hundreds. The arrows move between its words. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const words = [...event.currentTarget.querySelectorAll('button')];
  words[words.findIndex((word) => word === event.target) + step]?.focus();
}

/** A word that starts at `at`, with whatever part of it is marked. */
function Marked({
  text,
  at,
  marked = [0, 0],
}: { text: string; at: number } & Pick<TappableSentenceProps, 'marked'>): ReactElement {
  const [start, end] = marked.map((offset) => Math.max(0, offset - at));
  const part = text.slice(start, end);
  if (part === '') return <>{text}</>;
  return (
    <>
      {text.slice(0, start)}
      <mark>{part}</mark>
      {text.slice(end)}
    </>
  );
}

/** A sentence whose words can each be looked up and added to Review. It is inline, and may stand in a paragraph. */
export function TappableSentence({ korean, translation, marked }: TappableSentenceProps): ReactElement {
  const [tapped, setTapped] = useState<{ korean: string; at: number; text: string } | null>(null);
  const words = [...korean.matchAll(WORD)];
  return (
    <>
      <span lang="ko" onKeyDown={moveFocus}>
        {korean.slice(0, words[0]?.index)}
        {words.map(({ 0: text, index: at }, place) => {
          const after = korean.slice(at + text.length, words[place + 1]?.index);
          const [punctuation = ''] = /^\p{P}*/u.exec(after) ?? [];
          return (
            <Fragment key={at}>
              <span className={styles.unbroken}>
                <button
                  type="button"
                  className={styles.word}
                  tabIndex={place === 0 ? 0 : -1}
                  aria-haspopup="dialog"
                  // Don't take the focus, so that Enter still triggers the screen's main action.
                  onMouseDown={(event) => event.preventDefault()}
                  onClick={() => setTapped({ korean, at, text })}
                >
                  <Marked text={text} at={at} marked={marked} />
                </button>
                {punctuation}
              </span>
              {after.slice(punctuation.length)}
            </Fragment>
          );
        })}
      </span>
      {tapped?.korean === korean &&
        createPortal(
          <CrashGuard fallback={false}>
            <Suspense>
              <LookupDialog {...tapped} translation={translation} onClose={() => setTapped(null)} />
            </Suspense>
          </CrashGuard>,
          document.body,
        )}
    </>
  );
}
