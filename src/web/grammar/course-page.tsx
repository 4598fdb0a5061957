import abacus from 'emoji:abacus';
import clock from 'emoji:alarm-clock';
import calendar from 'emoji:calendar';
import coin from 'emoji:coin';
import gear from 'emoji:gear';
import puzzle from 'emoji:puzzle-piece';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { PointStanding } from '../../api/grammar.ts';
import { DRILL_KINDS, type DrillKind } from '../../rules/grammar/drills/question.ts';
import { useEndpoint } from '../api/queries.ts';
import { useSharedTimeZone } from '../api/time-zone.ts';
import { Mascot } from '../art/mascot/mascot.tsx';
import { Emoji } from '../ui/emoji.tsx';
import { Meter } from '../ui/meter.tsx';
import { Panel } from '../ui/panel.tsx';
import { ErrorNote, Loading } from '../ui/states.tsx';
import { useTitle } from '../ui/use-title.ts';
import styles from './grammar.module.css';
import { drillPath } from './paths.ts';
import { PointTile } from './point-tile.tsx';
import { useGrammarText } from './text.ts';
import { GrammarCard } from './today.tsx';

const DRILL_ICONS: Readonly<Record<DrillKind, string>> = {
  conjugation: gear,
  particles: puzzle,
  counters: abacus,
  prices: coin,
  times: clock,
  dates: calendar,
};

function standingOf({ state, dueInDays }: PointStanding): 'learning' | 'due' | 'learned' | undefined {
  if (state === 'new') return undefined;
  return dueInDays !== null && dueInDays <= 0 ? 'due' : state;
}

export function CoursePage(): ReactElement {
  const text = useGrammarText();
  const { data: points, error, refetch } = useEndpoint('GET /api/app/grammar');
  const { data: today } = useEndpoint('GET /api/app/review/grammar');
  useTitle(text('title'));
  useSharedTimeZone();
  if (!points) return error ? <ErrorNote error={error} onRetry={() => void refetch()} /> : <Loading />;

  const next = points.find(({ state }) => state === 'new') ?? null;
  const count = points.filter(({ state }) => state === 'learned').length;
  const learned = text('learnedOf', { count, total: points.length });
  return (
    <div className={styles.page}>
      <Panel className={styles.stack}>
        <header className={styles.welcome}>
          <Mascot mood="happy" className={styles.mascot} />
          <div>
            <h1>{text('title')}</h1>
            <p>{text('intro')}</p>
          </div>
        </header>
        <GrammarCard today={{ due: today?.due ?? 0, next }} isMain />
        <h2>{text('drills')}</h2>
        <ul className={styles.drills}>
          {DRILL_KINDS.map((kind) => (
            <li key={kind}>
              <Link className={styles.tile} to={drillPath(kind)}>
                <Emoji src={DRILL_ICONS[kind]} size={36} />
                {text(kind)}
              </Link>
            </li>
          ))}
        </ul>
      </Panel>
      <Panel className={styles.stack}>
        <h2>{text('course')}</h2>
        <p className={styles.share}>
          {learned} <Meter label={learned} value={count} max={points.length} color="var(--leaf)" />
        </p>
        <ol className={styles.tiles}>
          {points.map((point, index) => {
            const standing = point === next ? 'next' : standingOf(point);
            return (
              <li key={point.id}>
                <PointTile point={point} standing={standing}>
                  {index + 1}
                  {standing && ` · ${text(standing)}`}
                </PointTile>
              </li>
            );
          })}
        </ol>
      </Panel>
    </div>
  );
}
