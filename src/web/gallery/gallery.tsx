import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import { type Season, SEASONS } from '../../rules/world/seasons.ts';
import { cues } from '../audio/cues.ts';
import { playCue, playMusic, stopMusic } from '../audio/sound.ts';
import { tracks } from '../audio/tracks/index.ts';
import { Choices } from '../ui/choices.tsx';
import { EXAMPLES, type Example } from './components.tsx';
import { type Exhibit, keysOf } from './exhibit.ts';
import styles from './gallery.module.css';
import { ILLUSTRATIONS } from './illustrations.tsx';
import { SPRITES } from './sprites.tsx';

function Component({ example }: { example: Example }): ReactElement {
  const [isOn, setIsOn] = useState(false);
  const toggle = (): void => setIsOn(!isOn);
  return example(toggle, isOn) || <button onClick={toggle}>Show</button>;
}

/** Not the game's Button, whose click would cover the sound. */
function sound(name: string, play: () => void): Exhibit {
  return [name, <button onClick={play}>Play</button>];
}

const SECTIONS: Record<string, (season: Season) => Exhibit[]> = {
  components: () =>
    Object.entries(EXAMPLES).map(([name, example]) => [name, <Component example={example} />]),
  ...ILLUSTRATIONS,
  ...SPRITES,
  sounds: () => [
    ...keysOf(cues).map((cue) => sound(cue, () => playCue(cue))),
    ...keysOf(tracks).map((track) => sound(`music: ${track}`, () => playMusic(tracks[track]))),
    ['music', <button onClick={stopMusic}>Stop</button>],
  ],
};

export function Gallery(): ReactElement {
  const [query, setQuery] = useSearchParams();
  const section = query.get('section') ?? 'components';
  const season = SEASONS.find((name) => name === query.get('season')) ?? 'spring';
  const choices = (names: readonly string[]) => names.map((value) => ({ value, label: value }));
  return (
    <main className={styles.gallery} data-section={section}>
      <Choices
        legend="Section"
        choices={choices(Object.keys(SECTIONS))}
        value={section}
        onChange={(section) => setQuery({ section, season })}
      />
      <Choices
        legend="Season"
        choices={choices(SEASONS)}
        value={season}
        onChange={(season) => setQuery({ section, season })}
      />
      {SECTIONS[section]?.(season).map(([name, view]) => (
        <figure key={name}>
          <div>{view}</div>
          <figcaption>{name}</figcaption>
        </figure>
      ))}
    </main>
  );
}
