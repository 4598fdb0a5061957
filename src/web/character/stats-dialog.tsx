import { type ReactElement, useState } from 'react';
import type { Character } from '../../api/character.ts';
import { pointsBetween, STATS, type Stats, withPointsBack } from '../../rules/character/stats.ts';
import { STARTING_STATS } from '../../rules/character/tuning.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { playCue } from '../audio/sound.ts';
import { useCommonText } from '../i18n/common.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Emoji } from '../ui/emoji.tsx';
import { ErrorNote } from '../ui/states.tsx';
import { STAT_ICONS } from './icons.ts';
import styles from './stats.module.css';
import { useStatsText } from './stats-text.ts';
import { useHeroText } from './text.ts';

interface Props {
  hero: Character;
  /** Adds a slider to each stat, to place every point anew. */
  isReassigning: boolean;
  onClose: () => void;
}

/** What each stat does in a battle. */
export function StatsDialog({ hero, isReassigning, onClose }: Props): ReactElement {
  const text = useStatsText();
  const heroText = useHeroText();
  const common = useCommonText();
  const [stats, setStats] = useState(hero.stats);
  const { statPoints: total } = withPointsBack(hero);
  const left = total - pointsBetween(STARTING_STATS, stats);
  const reassign = useAction(
    (body: Stats, headers) => call('POST /api/app/character/reassignment', { headers, body }),
    {
      onDone() {
        playCue('statUp');
        onClose();
      },
    },
  );
  return (
    <Dialog title={text(isReassigning ? 'reassign' : 'guide')} onClose={onClose}>
      {isReassigning && <p>{text('once')}</p>}
      <ul className={styles.guide}>
        {STATS.map((stat) => (
          <li key={stat}>
            <Emoji src={STAT_ICONS[stat]} size={26} />
            <strong>{text(stat)}</strong>
            {isReassigning && (
              <input
                type="range"
                aria-label={text(stat)}
                min={STARTING_STATS[stat]}
                max={STARTING_STATS[stat] + total}
                value={stats[stat]}
                onChange={({ target }) =>
                  setStats({ ...stats, [stat]: Math.min(target.valueAsNumber, stats[stat] + left) })
                }
              />
            )}
            <b>{stats[stat]}</b>
            <small>{text(`${stat}Role`)}</small>
          </li>
        ))}
      </ul>
      {reassign.error && <ErrorNote error={reassign.error} />}
      <footer className={styles.choice}>
        {isReassigning && (
          <p role="status" className={styles.points} data-any={left > 0}>
            {heroText('points', { count: left })}
          </p>
        )}
        <Button size="small" onClick={onClose}>
          {common(isReassigning ? 'cancel' : 'close')}
        </Button>
        {isReassigning && (
          <Button
            size="small"
            tone="teal"
            disabled={STATS.every((stat) => stats[stat] >= hero.stats[stat])}
            pending={reassign.isPending}
            onClick={() => reassign.run(stats)}
          >
            {text('reassign')}
          </Button>
        )}
      </footer>
    </Dialog>
  );
}
