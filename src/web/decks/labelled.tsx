import type { ReactElement, ReactNode } from 'react';
import styles from './decks.module.css';

export function Labelled({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <label className={styles.labelled}>
      <span>{label}</span>
      {children}
    </label>
  );
}

interface Props<T> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onChange: (value: T) => void;
}

export function Select<T extends string>({ label, value, options, onChange }: Props<T>): ReactElement {
  return (
    <Labelled label={label}>
      <select className={styles.field} value={value} onChange={(event) => onChange(event.target.value as T)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </Labelled>
  );
}
