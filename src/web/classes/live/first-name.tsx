import type { ReactElement } from 'react';
import styles from './first-name.module.css';

const LETTERS_AT_FULL_SIZE = 9;
const SMALLEST = 0.65;

/** On one line. A long name shrinks before it is cut, since its end may be the initial that tells two pupils apart. */
export function FirstName({ name }: { name: string }): ReactElement {
  const size = Math.max(SMALLEST, Math.min(1, LETTERS_AT_FULL_SIZE / name.length));
  return (
    <bdi className={styles.name} style={{ fontSize: `${size}em` }}>
      {name}
    </bdi>
  );
}
