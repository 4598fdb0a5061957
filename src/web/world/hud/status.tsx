import blossom from 'emoji:cherry-blossom';
import stormCloud from 'emoji:cloud-with-lightning-and-rain';
import snowCloud from 'emoji:cloud-with-snow';
import compass from 'emoji:compass';
import moon from 'emoji:crescent-moon';
import breeze from 'emoji:leaf-fluttering-in-wind';
import maple from 'emoji:maple-leaf';
import snowflake from 'emoji:snowflake';
import sun from 'emoji:sun';
import sunflower from 'emoji:sunflower';
import lowSun from 'emoji:sunrise-over-mountains';
import type { ReactElement } from 'react';
import { daylightAt } from '../../../rules/world/calendar.ts';
import { keyOf, regionOf } from '../../../rules/world/grid.ts';
import { Emoji } from '../../ui/emoji.tsx';
import { useSelected } from '../../ui/store.ts';
import type { LiveMap } from '../use-map.ts';
import styles from './hud.module.css';
import { useHudText } from './text.ts';

const ICONS = {
  ...{ dawn: lowSun, day: sun, dusk: lowSun, night: moon },
  ...{ spring: blossom, summer: sunflower, autumn: maple, winter: snowflake },
  ...{ calm: breeze, storm: stormCloud },
};

function partOfDay({ now, world, weather }: LiveMap): 'dawn' | 'day' | 'dusk' | 'night' {
  const daylight = daylightAt(now - Date.parse(world.startedAt));
  if (daylight === 1) return 'day';
  if (daylight === 0) return 'night';
  return weather.dayPhase < 0.5 ? 'dawn' : 'dusk';
}

/** The weather is that of the region in the middle of the view. */
function Sky({ map }: { map: LiveMap }): ReactElement {
  const text = useHudText();
  const { season, storms } = map.weather;
  const here = useSelected(map.address, ({ view }) => keyOf(view ? regionOf(view) : map.world.home.region));
  const states = [partOfDay(map), season, storms.map(keyOf).includes(here) ? 'storm' : 'calm'] as const;
  return (
    <ul className={styles.sky} aria-label={text('sky')}>
      {states.map((state) => (
        <li key={state} title={text(state)}>
          <Emoji src={state === 'storm' && season === 'winter' ? snowCloud : ICONS[state]} size={20} />
          <span>{text(state)}</span>
        </li>
      ))}
    </ul>
  );
}

export function Status({ map }: { map: LiveMap }): ReactElement {
  const text = useHudText();
  const { lessons, words } = map.world.next;
  return (
    <div className={styles.status} data-under-sheet data-under-list>
      <p className={styles.goal} data-testid="next-region">
        <Emoji src={compass} size={20} />
        <span>
          <strong>{text('nextRegion')}</strong>{' '}
          {lessons !== null && `${text('lessons', { count: lessons })} `}
          {text('words', { count: words })}
        </span>
      </p>
      <Sky map={map} />
    </div>
  );
}
