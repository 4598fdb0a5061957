import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import type { PointTitle } from '../../api/grammar.ts';
import { useSetting } from '../state/settings.ts';
import styles from './grammar.module.css';
import { pointPath } from './paths.ts';

interface Props {
  point: PointTitle;
  /** Colours the tile. */
  standing?: 'next' | 'learning' | 'due' | 'learned';
  children?: ReactNode;
}

export function PointTile({ point, standing, children }: Props): ReactElement {
  return (
    <Link className={styles.tile} to={pointPath(point.id)} data-standing={standing}>
      <strong lang="ko">{point.pattern}</strong>
      <span>{point.name[useSetting('language')]}</span>
      {children && <small>{children}</small>}
    </Link>
  );
}
