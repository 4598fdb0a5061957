import { type ReactElement, useState } from 'react';
import type { ImportReport } from '../../../api/deck-import.ts';
import type { Detected, RowPlace } from '../../../rules/decks/word-list.ts';
import { Button } from '../../ui/button.tsx';
import shared from '../decks.module.css';
import styles from './import.module.css';
import { useImportText } from './text.ts';

const ROWS_SHOWN = { first: 5, more: 200 } as const;

interface RowsProps {
  title: string;
  rows: readonly (RowPlace & { excerpt: string; reason: string })[];
  detected: Detected | null;
  isOpen?: boolean;
}

function Rows({ title, rows, detected, isOpen }: RowsProps): ReactElement | null {
  const text = useImportText();
  const [shown, setShown] = useState<number>(ROWS_SHOWN.first);
  if (rows.length === 0) return null;
  const isPackage = detected?.kind === 'anki_package';
  const sheets = detected && !isPackage && detected.tables.length > 1 ? detected.tables : [];
  return (
    <details className={shared.fold} open={isOpen}>
      <summary>{title}</summary>
      <ul className={styles.rows}>
        {rows.slice(0, shown).map(({ row, table, excerpt, reason }, index) => (
          <li key={index}>
            <strong>
              {text(isPackage ? 'ankiNote' : 'row', { row })} <small>{sheets[table]?.name}</small>
            </strong>
            <span>{excerpt}</span>
            <span className={shared.hint}>{reason}</span>
          </li>
        ))}
      </ul>
      {rows.length > shown && (
        <Button size="small" onClick={() => setShown(shown + ROWS_SHOWN.more)}>
          {text('more', { left: rows.length - shown })}
        </Button>
      )}
    </details>
  );
}

interface Props extends Pick<ImportReport, 'skipped'>, Partial<Pick<ImportReport, 'merged'>> {
  detected: Detected | null;
}

/** Every row that does not become a word of its own, and why. */
export function SetAside({ skipped, merged = [], detected }: Props): ReactElement {
  const text = useImportText();
  return (
    <>
      <Rows title={text('skipped', { count: skipped.length })} rows={skipped} detected={detected} isOpen />
      <Rows
        title={text('merged', { count: merged.length })}
        rows={merged.map((row) => ({
          ...row,
          excerpt: row.korean,
          reason: text('mergedInto', { row: row.intoRow }),
        }))}
        detected={detected}
      />
    </>
  );
}
