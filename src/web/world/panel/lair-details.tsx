import locked from 'emoji:locked';
import trophy from 'emoji:trophy';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Site } from '../../../api/world.ts';
import { playCue } from '../../audio/sound.ts';
import { useLockText } from '../../combat/lock-text.ts';
import { battlePath } from '../../combat/paths.ts';
import { RivalArt } from '../../combat/roster.tsx';
import { useCombatText } from '../../combat/text.ts';
import { type Rival, useRoster } from '../../combat/use-roster.ts';
import { useSetting } from '../../state/settings.ts';
import { Emoji } from '../../ui/emoji.tsx';
import { ErrorNote, Loading } from '../../ui/states.tsx';
import { useSiteText } from '../sites/text.ts';
import styles from './lair-details.module.css';

function Dweller({ rival }: { rival: Rival }): ReactElement {
  const text = useCombatText();
  const levels = useSiteText()('levels', { min: rival.minLevel, max: rival.maxLevel });
  const summary = (
    <>
      <RivalArt rival={rival} />
      <span>
        <strong>{rival.names[useSetting('language')]}</strong>{' '}
        <small>
          <span lang="ko">{rival.koreanName}</span> · <span>{levels}</span>
        </small>
      </span>
    </>
  );
  if (rival.lock) {
    return (
      <div>
        {summary}
        <Emoji src={locked} size={22} />
      </div>
    );
  }
  return (
    <Link to={battlePath(rival.id)} onClick={() => playCue('click')}>
      {summary}
      {rival.wins > 0 && <Emoji src={trophy} size={20} />} <b>{text('fight')}</b>
    </Link>
  );
}

/** Who lives in a lair. Each leads to its battle. */
export default function LairDetails({ site: { monsters = [] } }: { site: Site }): ReactElement {
  const { roster, error, retry } = useRoster();
  const lockText = useLockText();
  if (!roster) return error ? <ErrorNote error={error} onRetry={retry} /> : <Loading />;
  const dwellers = monsters.flatMap((key) => roster.filter((rival) => rival.key === key));
  const barred = dwellers.find(({ lock }) => lock);
  return (
    <>
      <ul className={styles.dwellers}>
        {dwellers.map((rival) => (
          <li key={rival.key}>
            <Dweller rival={rival} />
          </li>
        ))}
      </ul>
      {barred && <p>{lockText(barred)}</p>}
    </>
  );
}
