import type { ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import shared from '../decks.module.css';
import { useEditorText } from './text.ts';

interface Props {
  offset: number;
  size: number;
  total: number;
  onChange: (offset: number) => void;
}

export function lastOffsetOf(total: number, size: number): number {
  return Math.max(0, Math.ceil(total / size) - 1) * size;
}

export function Pager({ offset, size, total, onChange }: Props): ReactElement | null {
  const text = useEditorText();
  if (total <= size) return null;
  const end = lastOffsetOf(total, size);
  const turn = (label: string, sign: string, to: number): ReactElement => (
    <Button
      size="small"
      aria-label={label}
      title={label}
      disabled={to === offset}
      onClick={() => onChange(to)}
    >
      {sign}
    </Button>
  );
  return (
    <div className={shared.row} role="group" aria-label={text('pages')}>
      {turn(text('firstPage'), '«', 0)}
      {turn(text('previousPage'), '‹', Math.max(0, offset - size))}
      <strong>{text('range', { first: offset + 1, last: Math.min(total, offset + size), total })}</strong>
      {turn(text('nextPage'), '›', Math.min(end, offset + size))}
      {turn(text('lastPage'), '»', end)}
    </div>
  );
}
