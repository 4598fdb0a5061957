import type { ComponentProps, ReactElement } from 'react';
import { classes } from './classes.ts';
import styles from './panel.module.css';

/** A sheet of paper under a painted beam: what every menu is written on. */
export function Panel({ className, ...rest }: ComponentProps<'section'>): ReactElement {
  return <section className={classes(styles.panel, className)} {...rest} />;
}
