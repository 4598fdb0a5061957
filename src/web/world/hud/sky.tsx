import blossom from 'emoji:cherry-blossom';
import stormCloud from 'emoji:cloud-with-lightning-and-rain';
import snowCloud from 'emoji:cloud-with-snow';
import moon from 'emoji:crescent-moon';
import breeze from 'emoji:leaf-fluttering-in-wind';
import maple from 'emoji:maple-leaf';
import snowflake from 'emoji:snowflake';
import sun from 'emoji:sun';
import sunflower from 'emoji:sunflower';
import lowSun from 'emoji:sunrise-over-mountains';
import type { ReactElement } from 'react';
import { daylightAt, seasonAt, timeOfDayAt } from '../../../rules/world/calendar.ts';
import { Emoji } from '../../ui/emoji.tsx';
import styles from './hud.module.css';
import { useHudText } from './text.ts';

const ICONS = {
  ...{ dawn: lowSun, day: sun, dusk: lowSun, night: moon },
  ...{ spring: blossom, summer: sunflower, autumn: maple, winter: snowflake },
  ...{ calm: breeze, storm: stormCloud },
};

function partOfDay(elapsedMs: number): 'dawn' | 'day' | 'dusk' | 'night' {
  const daylight = daylightAt(elapsedMs);
  if (daylight === 1) return 'day';
  if (daylight === 0) return 'night';
  return timeOfDayAt(elapsedMs) < 0.5 ? 'dawn' : 'dusk';
}

/** The time of day, the season and the weather, `elapsedMs` after the world's start. */
export function Sky({ elapsedMs, storm }: { elapsedMs: number; storm: boolean }): ReactElement {
  const text = useHudText();
  const season = seasonAt(elapsedMs);
  const states = [partOfDay(elapsedMs), season, storm ? 'storm' : 'calm'] as const;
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
