import { type ReactElement, useId } from 'react';
import { useNavigate } from 'react-router';
import type { Zoo } from '../../../api/zoo.ts';
import { playCue } from '../../audio/sound.ts';
import { Icon } from '../../ui/icon.tsx';
import { Loading } from '../../ui/states.tsx';
import { CanvasFailure, Curtain } from '../../world/curtain.tsx';
import { ViewButtons } from '../../world/hud/view-buttons.tsx';
import mapStyles from '../../world/world-map.module.css';
import { wakingPath } from '../animals/animal-list.tsx';
import styles from '../hud/hud.module.css';
import type { Target } from '../scene/scene.ts';
import { useZooText } from '../text.ts';
import { Tooltip } from './tooltip.tsx';
import { type LiveScene, useSceneEvent } from './use-scene.ts';

interface Props extends LiveScene {
  zoo: Zoo;
  onOpen: (target: Target) => void;
}

/** The scene, and what only makes sense with it. A click opens a card, or a dozing animal's review. */
export function Grounds({ zoo, scene, status, setHost, onOpen }: Props): ReactElement {
  const text = useZooText();
  const keysId = useId();
  const navigate = useNavigate();
  useSceneEvent(scene, 'SELECTED', ({ target }) => {
    if (!target) return;
    playCue('click');
    const animal = zoo.animals.find(({ id }) => id === target.id);
    const waking = animal && wakingPath(animal);
    if (waking) void navigate(waking);
    else onOpen(target);
  });
  return (
    <>
      <div
        ref={setHost}
        className={mapStyles.board}
        role="application"
        aria-label={text('grounds')}
        aria-describedby={keysId}
        tabIndex={0}
        hidden={status === 'failed'}
        data-testid="grounds"
        data-status={status}
      />
      <p id={keysId} hidden>
        {text('keys')}
      </p>
      {status === 'failed' ? (
        <CanvasFailure message={text('failed')} />
      ) : (
        <Curtain lifted={status === 'ready'}>{status === 'loading' && <Loading />}</Curtain>
      )}
      {scene && (
        <>
          <div className={styles.tools} data-under-sheet>
            <ViewButtons
              zoomBy={(factor) => scene.zoomBy(factor)}
              home={{ label: text('recentre'), picture: <Icon name="guide" />, go: () => scene.recentre() }}
            />
          </div>
          <Tooltip scene={scene} zoo={zoo} />
        </>
      )}
    </>
  );
}
