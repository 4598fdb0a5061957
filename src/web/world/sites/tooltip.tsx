import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Site } from '../../../api/world.ts';
import { playCue } from '../../audio/sound.ts';
import { useWindowEvent } from '../../ui/use-window-event.ts';
import type { Board } from '../board/board.ts';
import { JINGLE_GAP_MS, TOOLTIP_DELAY_MS } from '../tuning.ts';
import { useBoardEvent } from '../use-board.ts';
import type { LiveMap } from '../use-map.ts';
import { TOOLTIP_ASSETS } from './assets.ts';
import { SiteSummary } from './site-summary.tsx';
import styles from './tooltip.module.css';

const MARGIN_PX = 8;

let lastShownAt = -Infinity;

function chime(): void {
  playCue(TOOLTIP_ASSETS.pop);
  if (performance.now() - lastShownAt > JINGLE_GAP_MS) playCue(TOOLTIP_ASSETS.jingle);
  lastShownAt = performance.now();
}

/** Above the site, where neither it nor a finger is hidden, and always within the map. */
function place(bubble: HTMLElement | null, board: Board, siteId: string): void {
  const spot = board.locate(siteId);
  const map = bubble?.offsetParent;
  if (!bubble || !map || !spot) return;
  const within = (value: number, room: number): number =>
    Math.round(Math.max(MARGIN_PX, Math.min(value, room - MARGIN_PX)));
  const x = within(spot.x - bubble.offsetWidth / 2, map.clientWidth - bubble.offsetWidth);
  const y = within(spot.top - bubble.offsetHeight - MARGIN_PX, map.clientHeight - bubble.offsetHeight);
  bubble.style.translate = `${x}px ${y}px`;
}

function Bubble({ board, site, now }: { board: Board; site: Site; now: number }): ReactElement {
  const bubbleRef = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => place(bubbleRef.current, board, site.id));
  useBoardEvent(board, 'VIEW_CHANGED', () => place(bubbleRef.current, board, site.id));
  return (
    <div
      ref={bubbleRef}
      role="tooltip"
      className={styles.tooltip}
      data-asset={TOOLTIP_ASSETS.fade}
      data-gentle
    >
      <SiteSummary site={site} now={now} />
    </div>
  );
}

export function Tooltip({ map: { board, now, findSite } }: { map: LiveMap }): ReactElement | null {
  const [shownId, setShownId] = useState<string | null>(null);
  const timerRef = useRef<ReturnType<typeof setTimeout>>(undefined);
  const hide = (): void => {
    clearTimeout(timerRef.current);
    setShownId(null);
  };

  useBoardEvent(board, 'SITE_HOVER', ({ siteId }) => {
    hide();
    if (siteId === null) return;
    timerRef.current = setTimeout(() => {
      setShownId(siteId);
      chime();
    }, TOOLTIP_DELAY_MS);
  });
  useBoardEvent(board, 'SITE_SELECTED', hide);
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && hide());
  useEffect(() => () => clearTimeout(timerRef.current), []);

  const site = findSite(shownId);
  return board && site ? <Bubble key={site.id} board={board} site={site} now={now} /> : null;
}
