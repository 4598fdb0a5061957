import type { ComponentProps, ReactElement } from 'react';
import { Link, type LinkProps } from 'react-router';
import { playCue } from '../audio/sound.ts';
import styles from './button.module.css';
import { classes } from './classes.ts';

interface Look {
  tone?: 'primary' | 'teal' | 'plain';
  size?: 'small' | 'medium' | 'large';
}

function classOf({ tone = 'plain', size = 'medium' }: Look, className?: string): string {
  return classes(styles.button, styles[tone], styles[size], className);
}

export function Button({
  tone,
  size,
  className,
  onClick,
  ...rest
}: Look & ComponentProps<'button'>): ReactElement {
  return (
    <button
      type="button"
      className={classOf({ tone, size }, className)}
      onClick={(event) => {
        playCue('click');
        onClick?.(event);
      }}
      {...rest}
    />
  );
}

export function ButtonLink({ tone, size, className, ...rest }: Look & LinkProps): ReactElement {
  return <Link className={classOf({ tone, size }, className)} onClick={() => playCue('click')} {...rest} />;
}
