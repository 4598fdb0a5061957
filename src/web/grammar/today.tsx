import type { ReactElement } from 'react';
import type { GrammarToday } from '../../api/grammar.ts';
import { useEndpoint } from '../api/queries.ts';
import type { OtherStudy } from '../learning/review/other-study.ts';
import { useSetting } from '../state/settings.ts';
import { ButtonLink } from '../ui/button.tsx';
import { MixedText } from '../ui/mixed-text.tsx';
import styles from './grammar.module.css';
import { GRAMMAR_REVIEW_PATH, pointPath } from './paths.ts';
import { useGrammarText } from './text.ts';

/** Due points, or else the new one. */
export function GrammarCard({
  today,
  isMain,
}: {
  today: GrammarToday;
  isMain: boolean;
}): ReactElement | null {
  const text = useGrammarText();
  const language = useSetting('language');
  const point = today.due > 0 ? null : today.next;
  if (!point && today.due === 0) return null;
  return (
    <div className={styles.card}>
      <span lang="ko" aria-hidden="true">
        문법
      </span>
      <div>
        <small>{text(point ? 'newPoint' : 'title')}</small>
        <h2>
          <MixedText
            text={point ? `${point.pattern} · ${point.name[language]}` : text('points', { count: today.due })}
          />
        </h2>
      </div>
      <ButtonLink
        tone={isMain ? 'primary' : 'teal'}
        to={point ? pointPath(point.id) : GRAMMAR_REVIEW_PATH}
        data-testid={isMain && !point ? 'start' : undefined}
      >
        {text(point ? 'learn' : 'review')}
      </ButtonLink>
    </div>
  );
}

/** Grammar's part of today's Review. Null if it has none. */
export function useGrammarStudy(): OtherStudy | null {
  const text = useGrammarText();
  const { data: today } = useEndpoint('GET /api/app/review/grammar');
  if (!today) return null;
  const { due, next } = today;
  const card = (isMain: boolean): ReactElement => <GrammarCard today={today} isMain={isMain} />;
  if (due > 0) return { due, card, path: GRAMMAR_REVIEW_PATH, action: text('review') };
  return next && { due, card, path: pointPath(next.id), action: text('newPoint') };
}
