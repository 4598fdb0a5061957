import { memo, type ReactElement, useLayoutEffect, useRef } from 'react';
import { at } from '../../rules/lists.ts';
import { marksOf } from '../../rules/typing/alignment.ts';
import { useSelected } from '../state/store.ts';
import styles from './passage.module.css';
import type { TestSession } from './session.ts';

/** Words join the page this many at a time, at least one batch ahead of the caret. */
const BATCH = 50;

const Word = memo(function Word({ session, index }: { session: TestSession; index: number }): ReactElement {
  const word = at(session.target.words, index);
  const marks = useSelected(session.live, (live) => marksOf(live, word).join()).split(',');
  return (
    <span className={styles.word}>
      {word.characters.map(({ character }, place) => (
        <span key={place} data-mark={marks[place]}>
          {character}
        </span>
      ))}
    </span>
  );
});

/** The text to type. A key changes colours and transforms only, so no word ever moves within it. */
export function Passage({ session, text }: { session: TestSession; text: string }): ReactElement {
  const linesRef = useRef<HTMLDivElement>(null);
  const caretRef = useRef<HTMLElement>(null);
  const { live, target } = session;
  const shown = useSelected(live, ({ word }) => (Math.floor(word / BATCH) + 2) * BATCH);

  useLayoutEffect(() => {
    const [lines, caret] = [linesRef.current, caretRef.current];
    if (!lines || !caret) return;
    let placedAt: Element | undefined;
    const follow = (): void => {
      const { word, position } = live.get();
      const index = at(target.words, word).characters.findIndex(({ end }) => end > position);
      const next = lines.children[word]?.children[index];
      if (!(next instanceof HTMLElement) || next === placedAt) return;
      placedAt = next;
      const { offsetLeft, offsetTop } = next;
      caret.style.transform = `translate(${offsetLeft}px, ${offsetTop}px)`;
      lines.style.transform = `translateY(min(0px, var(--behind) - ${offsetTop}px))`;
    };
    const measureAgain = (): void => {
      placedAt = undefined;
      follow();
    };
    follow();
    const observer = new ResizeObserver(measureAgain);
    observer.observe(lines);
    document.fonts.addEventListener('loadingdone', measureAgain);
    const unsubscribe = live.subscribe(follow);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', measureAgain);
      unsubscribe();
    };
  }, [live, target]);

  return (
    <div className={styles.passage} data-testid="passage" data-text={text} lang="ko">
      <div ref={linesRef} className={styles.lines}>
        {target.words.slice(0, shown).map((_, index) => (
          <Word key={index} session={session} index={index} />
        ))}
        <i ref={caretRef} className={styles.caret} />
      </div>
    </div>
  );
}
