import type { ReactElement } from 'react';
import { useCommonText } from '../i18n/common.ts';
import { classes } from './classes.ts';
import styles from './close-button.module.css';
import { Icon } from './icon.tsx';

export function CloseButton({
  className,
  onClick,
}: {
  className?: string;
  onClick: () => void;
}): ReactElement {
  const label = useCommonText()('close');
  return (
    <button
      type="button"
      className={classes(styles.close, className)}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name="close" />
    </button>
  );
}
