import { type ReactElement, useState } from 'react';
import { ErrorNote, Loading } from '../ui/states.tsx';
import { Curtain, MapFailure } from './curtain.tsx';
import { type KnownWorld, refreshWorld, useWorld } from './data/use-world.ts';
import { useMapText } from './text.ts';
import { useMap } from './use-map.ts';
import styles from './world-map.module.css';

function Explorer({ world }: { world: KnownWorld }): ReactElement {
  const [host, setHost] = useState<HTMLElement | null>(null);
  const { status } = useMap(world, host);
  return (
    <>
      <div
        ref={setHost}
        className={styles.board}
        role="application"
        aria-label={useMapText()('title')}
        tabIndex={0}
        data-testid="map"
        data-status={status}
      />
      {status === 'failed' ? (
        <MapFailure />
      ) : (
        <Curtain lifted={status === 'ready'}>{status === 'loading' && <Loading />}</Curtain>
      )}
    </>
  );
}

export default function WorldMap(): ReactElement {
  const { data: world, error } = useWorld();
  if (world) return <Explorer world={world} />;
  return <Curtain>{error ? <ErrorNote error={error} onRetry={refreshWorld} /> : <Loading />}</Curtain>;
}
