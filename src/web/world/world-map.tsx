import { type ReactElement, useId, useState } from 'react';
import { ErrorNote, Loading } from '../ui/states.tsx';
import { CanvasFailure, Curtain } from './curtain.tsx';
import { type KnownWorld, refreshWorld, useWorld } from './data/use-world.ts';
import { Finder } from './find/finder.tsx';
import { News } from './hud/news.tsx';
import { Status } from './hud/status.tsx';
import { Tools } from './hud/tools.tsx';
import { ZooButton } from './hud/zoo-button.tsx';
import { SiteSheet } from './panel/site-panel.tsx';
import { Tooltip } from './sites/tooltip.tsx';
import { useMapText } from './text.ts';
import { useMap } from './use-map.ts';
import styles from './world-map.module.css';

function Explorer({ world, error }: { world: KnownWorld; error: unknown }): ReactElement {
  const text = useMapText();
  const keysId = useId();
  const [host, setHost] = useState<HTMLElement | null>(null);
  const map = useMap(world, host);
  const { board, status } = map;
  return (
    <>
      <Finder map={map} />
      <div
        ref={setHost}
        className={styles.board}
        role="application"
        aria-label={text('title')}
        aria-describedby={keysId}
        tabIndex={0}
        hidden={status === 'failed'}
        data-testid="map"
        data-status={status}
      />
      <p id={keysId} hidden>
        {text('keys')}
      </p>
      {status === 'failed' ? (
        <CanvasFailure />
      ) : (
        <Curtain lifted={status === 'ready'}>{status === 'loading' && <Loading />}</Curtain>
      )}
      <Status map={map} />
      <News map={map} error={error ?? map.fed.error} />
      <ZooButton />
      {board && host && <Tools map={map} board={board} host={host} />}
      <SiteSheet map={map} />
      <Tooltip map={map} />
    </>
  );
}

export default function WorldMap(): ReactElement {
  const { data: world, error } = useWorld();
  if (world) return <Explorer world={world} error={error} />;
  return <Curtain>{error ? <ErrorNote error={error} onRetry={refreshWorld} /> : <Loading />}</Curtain>;
}
