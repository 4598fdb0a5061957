import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useLocation } from 'react-router';
import type { Character } from '../../api/character.ts';
import { obstacleToStats, pointsBetween, STATS, type Stats } from '../../rules/character/stats.ts';
import { STARTING_STATS, STAT_POINTS_PER_LEVEL } from '../../rules/character/tuning.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { playCue } from '../audio/sound.ts';
import { useCommonText } from '../i18n/common.ts';
import { Button } from '../ui/button.tsx';
import { Panel } from '../ui/panel.tsx';
import { ErrorNote } from '../ui/states.tsx';
import { STATS_ANCHOR } from './paths.ts';
import { StatRow } from './stat-row.tsx';
import { StatsDialog } from './stats-dialog.tsx';
import styles from './stats.module.css';
import { useStatsText } from './stats-text.ts';
import { useHeroText } from './text.ts';

/** Points are laid out first and confirmed together, since they can be reassigned only once. */
export function StatsPanel({ hero }: { hero: Character }): ReactElement {
  const text = useStatsText();
  const heroText = useHeroText();
  const common = useCommonText();
  const panelRef = useRef<HTMLElement>(null);
  const location = useLocation();
  const [draft, setDraft] = useState<Stats | null>(null);
  const [dialog, setDialog] = useState<'guide' | 'reassign'>();
  // Another tab may have spent the points since.
  const planned = draft && !obstacleToStats(hero, draft) ? draft : hero.stats;
  const placed = pointsBetween(hero.stats, planned);
  const left = hero.statPoints - placed;

  const clearDraft = (): void => {
    setDraft(null);
    panelRef.current?.focus({ preventScroll: true });
  };
  const spend = useAction((stats: Stats) => call('PUT /api/app/character/stats', { body: stats }), {
    onDone() {
      playCue('statUp');
      clearDraft();
    },
  });

  useEffect(() => {
    if (location.hash === `#${STATS_ANCHOR}`) panelRef.current?.focus();
  }, [location]);

  return (
    <Panel ref={panelRef} id={STATS_ANCHOR} tabIndex={-1} className={styles.stats} aria-label={text('title')}>
      <header>
        <h2>{text('title')}</h2>
        <p role="status" className={styles.points} data-any={hero.statPoints > 0}>
          {hero.statPoints > 0
            ? heroText('points', { count: left })
            : text('nextLevel', { points: STAT_POINTS_PER_LEVEL })}
        </p>
      </header>
      <ul>
        {STATS.map((stat) => (
          <StatRow
            key={stat}
            stat={stat}
            hero={hero}
            planned={planned}
            canRaise={left > 0}
            onChange={(value) => setDraft({ ...planned, [stat]: value })}
          />
        ))}
      </ul>
      {spend.error && <ErrorNote error={spend.error} />}
      {placed > 0 ? (
        <footer>
          <Button tone="teal" size="small" pending={spend.isPending} onClick={() => spend.run(planned)}>
            {text('confirm', { count: placed })}
          </Button>
          <Button size="small" onClick={clearDraft}>
            {common('cancel')}
          </Button>
        </footer>
      ) : (
        <>
          <small>{text('help')}</small>
          <div className={styles.more}>
            <Button size="small" onClick={() => setDialog('guide')}>
              {text('guide')}
            </Button>
            {hero.canReassign && pointsBetween(STARTING_STATS, hero.stats) > 0 && (
              <Button size="small" onClick={() => setDialog('reassign')}>
                {text('reassign')}
              </Button>
            )}
          </div>
        </>
      )}
      {dialog && (
        <StatsDialog hero={hero} isReassigning={dialog === 'reassign'} onClose={() => setDialog(undefined)} />
      )}
    </Panel>
  );
}
