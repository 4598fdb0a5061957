import house from 'emoji:house-with-garden';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Emoji } from '../../ui/emoji.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Board } from '../board/board.ts';
import { homeView } from '../camera.ts';
import { ZOOM_STEP } from '../tuning.ts';
import type { LiveMap } from '../use-map.ts';
import styles from './hud.module.css';
import { Minimap } from './minimap.tsx';
import { useHudText } from './text.ts';

export function Tools({ map, board, host }: { map: LiveMap; board: Board; host: HTMLElement }): ReactElement {
  const text = useHudText();
  const zoomBy = (factor: number): void => board.flyTo({ zoom: board.view().zoom * factor });
  const tool = (label: string, picture: ReactNode, action: () => void): ReactElement => (
    <Button size="small" className={styles.tool} aria-label={label} title={label} onClick={action}>
      {picture}
    </Button>
  );
  return (
    <div className={styles.tools} data-under-sheet data-under-list>
      <Minimap map={map} board={board} host={host} />
      <div className={styles.buttons}>
        {tool(text('zoomIn'), <Icon name="plus" />, () => zoomBy(ZOOM_STEP))}
        {tool(text('zoomOut'), <Icon name="minus" />, () => zoomBy(1 / ZOOM_STEP))}
        {tool(text('home'), <Emoji src={house} size={24} />, () =>
          board.flyTo(homeView(board, host, map.world, map.fed)),
        )}
      </div>
    </div>
  );
}
