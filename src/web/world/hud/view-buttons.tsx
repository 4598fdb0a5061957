import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { ZOOM_STEP } from '../tuning.ts';
import styles from './hud.module.css';
import { useHudText } from './text.ts';

interface Props {
  zoomBy: (factor: number) => void;
  /** The button that brings the first view back. */
  home: { label: string; picture: ReactNode; go: () => void };
}

export function ViewButtons({ zoomBy, home }: Props): ReactElement {
  const text = useHudText();
  const tool = (label: string, picture: ReactNode, action: () => void): ReactElement => (
    <Button size="small" className={styles.tool} aria-label={label} title={label} onClick={action}>
      {picture}
    </Button>
  );
  return (
    <div className={styles.buttons}>
      {tool(text('zoomIn'), <Icon name="plus" />, () => zoomBy(ZOOM_STEP))}
      {tool(text('zoomOut'), <Icon name="minus" />, () => zoomBy(1 / ZOOM_STEP))}
      {tool(home.label, home.picture, home.go)}
    </div>
  );
}
