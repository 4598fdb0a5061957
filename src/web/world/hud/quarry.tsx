import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { minBy } from '../../../rules/lists.ts';
import { middleOfRegion, type Point, toIso } from '../../../rules/world/grid.ts';
import { call } from '../../api/client.ts';
import { useEndpoint } from '../../api/queries.ts';
import { useAction } from '../../api/use-action.ts';
import { playCue } from '../../audio/sound.ts';
import { useHero } from '../../character/use-hero.ts';
import { battlePath } from '../../combat/paths.ts';
import { RivalArt } from '../../combat/roster.tsx';
import { type Rival, useRoster } from '../../combat/use-roster.ts';
import { useSetting } from '../../state/settings.ts';
import { useSelected } from '../../state/store.ts';
import { Icon } from '../../ui/icon.tsx';
import { showError } from '../../ui/show-toast.ts';
import { REGION_ZOOM } from '../tuning.ts';
import type { LiveMap } from '../use-map.ts';
import styles from './hud.module.css';
import { useHudText } from './text.ts';

/** The next battle, unless it is only a rematch and the hero is ready for a lair that is still to be found. */
function nextQuarry(roster: readonly Rival[], level: number): Rival | undefined {
  const next = roster.find(({ isNext }) => isNext);
  if (next?.wins === 0) return next;
  return roster.find(({ lock, minLevel }) => lock === 'lair' && minLevel <= level) ?? next;
}

/** Clockwise from the right of the screen. */
function degreesOf(step: Point): number {
  const { x, y } = toIso(step);
  return Math.round((Math.atan2(y, x) * 180) / Math.PI);
}

/** `wayFrom` gives the step to take from the middle of the view. */
function Arrow({ map, wayFrom }: { map: LiveMap; wayFrom: (view: Point) => Point }): ReactElement {
  const degrees = useSelected(map.address, ({ view }) =>
    degreesOf(wayFrom(view ?? map.world.home.site.position)),
  );
  return (
    <span className={styles.arrow} style={{ rotate: `${degrees}deg` }}>
      <Icon name="arrow" />
    </span>
  );
}

/** Points at the lair of the next monster that suits the hero. Under the fog, it knows only a direction. */
export default function Quarry({ map }: { map: LiveMap }): ReactElement | null {
  const text = useHudText();
  const language = useSetting('language');
  const navigate = useNavigate();
  const { hero } = useHero();
  const { roster } = useRoster();
  const { data: lairs } = useEndpoint('GET /api/app/world/lairs');
  const visit = useAction((id: string) => call('GET /api/sites/:id', { params: { id } }), {
    onDone: map.goToSite,
    onError: showError,
  });
  const quarry = hero && roster && nextQuarry(roster, hero.level);
  if (!quarry || !lairs) return null;

  const lair = lairs.found.find(({ monsters }) => monsters.includes(quarry.key));
  const heading = quarry.lock === 'lair' ? lairs.heading : null;
  const go = (): void => {
    playCue('click');
    if (lair) return visit.run(lair.siteId);
    // One of the first five needs no lair.
    if (!heading) return void navigate(battlePath(quarry.id));
    const edge = minBy(map.discovered, ({ x, y }) => -(x * heading.x + y * heading.y));
    if (edge) map.board?.flyTo({ ...middleOfRegion(edge), zoom: REGION_ZOOM });
  };
  return (
    <button
      type="button"
      className={styles.quarry}
      data-testid="quarry"

      data-under-list
      onClick={go}
    >
      <RivalArt rival={quarry} />
      <span>
        <strong>{text(heading ? 'hiddenLair' : quarry.boss ? 'nextBoss' : 'nextFight')}</strong>{' '}
        {heading ? text('underFog') : quarry.names[language]}
      </span>
      {lair && (
        <Arrow map={map} wayFrom={({ x, y }) => ({ x: lair.position.x - x, y: lair.position.y - y })} />
      )}
      {heading && <Arrow map={map} wayFrom={() => heading} />}
    </button>
  );
}
