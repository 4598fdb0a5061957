import popper from 'emoji:party-popper';
import { lazy, type ReactElement, Suspense, useEffect } from 'react';
import { middleOfRegion, type Point } from '../../../rules/world/grid.ts';
import { playCue } from '../../audio/sound.ts';
import { Button } from '../../ui/button.tsx';
import { CloseButton } from '../../ui/close-button.tsx';
import { Emoji } from '../../ui/emoji.tsx';
import { ErrorNote } from '../../ui/states.tsx';
import { refreshWorld } from '../data/use-world.ts';
import { REGION_ZOOM } from '../tuning.ts';
import type { LiveMap } from '../use-map.ts';
import styles from './hud.module.css';
import { useHudText } from './text.ts';

/** Loaded after the map, since it brings every monster's drawing. */
const Quarry = lazy(() => import('./quarry.tsx'));

function Discovery({ map, region }: { map: LiveMap; region: Point }): ReactElement {
  const text = useHudText();
  useEffect(() => {
    playCue('reward');
  }, []);
  const explore = (): void => {
    playCue('newBest');
    map.select(null);
    map.revealRegions();
    map.board?.flyTo({ ...middleOfRegion(region), zoom: REGION_ZOOM });
  };
  return (
    <div className={styles.discovery}>
      <Emoji src={popper} size={40} />
      <p>
        <strong>{text('opened', { count: map.world.newRegions.length })}</strong> {text('earned')}
      </p>
      {map.board && (
        <Button size="small" tone="primary" onClick={explore}>
          {text('explore')}
        </Button>
      )}
      <CloseButton onClick={map.revealRegions} />
    </div>
  );
}

/** Newly opened regions or where to go next, and why the map may be out of date. */
export function News({ map, error }: { map: LiveMap; error: unknown }): ReactElement {
  const [opened] = map.world.newRegions;
  const retry = (): void => {
    refreshWorld();
    map.feed.reload();
  };
  return (
    <div className={styles.news}>
      {error !== null && <ErrorNote error={error} onRetry={retry} />}
      <div aria-live="polite" data-under-sheet>
        {opened && map.status !== 'loading' && <Discovery map={map} region={opened} />}
      </div>
      {!opened && map.status !== 'loading' && (
        <Suspense>
          <Quarry map={map} />
        </Suspense>
      )}
    </div>
  );
}
