import type { ReactElement } from 'react';
import type { ChangeList } from '../../../api/deck-import.ts';
import type { WordEntry } from '../../../rules/decks/word-list.ts';
import shared from '../decks.module.css';
import { Fold } from './fold.tsx';
import styles from './import.module.css';
import { useImportText } from './text.ts';

/** A word's texts, a line for each kind. */
function linesOf({ korean, koreanVariants, meanings, examples, note, theme }: WordEntry): string[][] {
  return [
    [korean, ...koreanVariants],
    [...meanings.fr, ...meanings.en],
    ...examples.map((example) => [example.korean, example.fr, example.en].filter(Boolean)),
    [note ?? [], theme === null ? [] : `#${theme}`].flat(),
  ];
}

interface TextsProps {
  word: WordEntry;
  label?: string;
  /** What `other` lacks is marked with this tag. */
  mark?: { tag: 'ins' | 'del'; other: WordEntry };
}

function Texts({ word, label, mark }: TextsProps): ReactElement {
  const same = new Set(linesOf(mark?.other ?? word).flat());
  return (
    <div className={styles.texts}>
      {label && <small className={shared.hint}>{label}</small>}
      {linesOf(word).map((texts, line) => (
        <p key={line}>
          {texts.map((text, index) => {
            const Tag = mark && !same.has(text) ? mark.tag : 'span';
            // The word's own Korean heads its row.
            return (line > 0 || index > 0 || Tag !== 'span') && <Tag key={index}>{text}</Tag>;
          })}
        </p>
      ))}
    </div>
  );
}

/** What becomes of each word in the deck. */
export function Changes({ changes }: { changes: readonly ChangeList[] }): ReactElement[] {
  const text = useImportText();
  return changes.map(({ kind, count, words }) => (
    <Fold
      key={kind}
      title={text(`${kind}Words`, { count })}
      rows={words}
      count={count}
      isOpen={kind === 'updated' || kind === 'homonym'}
    >
      {({ before, after }) => (
        <>
          <strong lang="ko">{after.korean}</strong>
          {before && kind === 'updated' ? (
            <>
              <Texts word={before} label={text('before')} mark={{ tag: 'del', other: after }} />
              <Texts word={after} label={text('after')} mark={{ tag: 'ins', other: before }} />
            </>
          ) : (
            <>
              {before && <Texts word={before} label={text('stays')} />}
              <Texts word={after} label={before ? text('newSense') : undefined} />
            </>
          )}
        </>
      )}
    </Fold>
  ));
}
