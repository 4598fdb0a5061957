import type { CSSProperties, ReactElement } from 'react';
import { Link } from 'react-router';
import type { LessonStanding } from '../../../../api/lessons.ts';
import { at } from '../../../../rules/lists.ts';
import { Mascot } from '../../../art/mascot/mascot.tsx';
import { useSetting } from '../../../state/settings.ts';
import { Stars } from '../stars.tsx';
import { Landscape, type Season } from './landscape.tsx';
import styles from './path.module.css';
import { usePathText } from './text.ts';

const SEASONS: readonly { season: Season; korean: string }[] = [
  { season: 'spring', korean: '봄' },
  { season: 'summer', korean: '여름' },
  { season: 'autumn', korean: '가을' },
  { season: 'winter', korean: '겨울' },
];

/** In percent of the chapter's area. On a phone the trail is vertical, and `along` runs downwards. */
interface Spot {
  readonly along: number;
  readonly across: number;
}

function spotOf(index: number, count: number): Spot {
  return { along: ((index + 0.5) * 100) / count, across: index % 2 === 0 ? 27 : 73 };
}

function Trail({ count, direction }: { count: number; direction: 'across' | 'down' }): ReactElement {
  const point = (along: number, across: number): string =>
    direction === 'across' ? `${along} ${across}` : `${across} ${along}`;
  const spots = Array.from({ length: count + 2 }, (_, index) => spotOf(index - 1, count));
  const steps = spots.map(({ along, across }, index) => {
    const from = spots[index - 1];
    if (!from) return `M${point(along, across)}`;
    const middle = (from.along + along) / 2;
    return `C${point(middle, from.across)} ${point(middle, across)} ${point(along, across)}`;
  });
  return (
    <svg
      className={styles.trail}
      data-direction={direction}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {[styles.verge, styles.earth, styles.pebbles].map((className) => (
        <path key={className} className={className} d={steps.join('')} />
      ))}
    </svg>
  );
}

function Stone({
  lesson,
  spot,
  isNext,
}: {
  lesson: LessonStanding;
  spot: Spot;
  isNext: boolean;
}): ReactElement {
  const text = usePathText();
  const language = useSetting('language');
  const { id, number, kind, emblem, title, goals, skipped, finishedAt, masteredAt } = lesson;
  const state = masteredAt ? 'mastered' : finishedAt ? 'finished' : 'open';
  const tag = skipped ? text('skipped') : kind === 'reading' && text('reading');
  return (
    <li style={{ '--along': `${spot.along}%`, '--across': `${spot.across}%` } as CSSProperties}>
      <Link
        to={`/lessons/${id}`}
        data-state={state}
        data-kind={kind}
        aria-current={isNext ? 'step' : undefined}
      >
        {isNext && <Mascot mood="happy" className={styles.walker} />}
        <span className={styles.stone} lang="ko" aria-hidden="true">
          {emblem}
        </span>
        <span className={styles.sign}>
          {number}. {title[language]}
          {tag && <small>{tag}</small>}
        </span>
        <Stars goals={goals} />
      </Link>
    </li>
  );
}

interface Props {
  index: number;
  lessons: readonly LessonStanding[];
  nextId: string | null;
}

export function Chapter({ index, lessons, nextId }: Props): ReactElement {
  const text = usePathText();
  const { season, korean } = at(SEASONS, index % SEASONS.length);
  const count = lessons.length;
  return (
    <section className={styles.chapter} data-season={season}>
      <Landscape season={season} className={styles.landscape} />
      <h2>
        <span lang="ko">{korean}</span> {text(lessons[0]?.isExtra ? 'extras' : season)}
      </h2>
      <div className={styles.meadow} style={{ '--count': count } as CSSProperties}>
        <Trail count={count} direction="across" />
        <Trail count={count} direction="down" />
        <ol>
          {lessons.map((lesson, place) => (
            <Stone
              key={lesson.id}
              lesson={lesson}
              spot={spotOf(place, count)}
              isNext={lesson.id === nextId}
            />
          ))}
        </ol>
      </div>
    </section>
  );
}
