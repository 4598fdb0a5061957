import { type ReactElement, useEffect } from 'react';
import type { Direction } from '../../../rules/learning/memory/terms.ts';
import { call } from '../../api/client.ts';
import { refresh, useEndpoint } from '../../api/queries.ts';
import { settings } from '../../settings/settings.ts';
import { useTitle } from '../../shell/use-title.ts';
import { NextButton, type RunEnd, SoloRun, useLauncher } from '../../typhoon/solo-run.tsx';
import { Button } from '../../ui/button.tsx';
import { ErrorNote, Loading } from '../../ui/states.tsx';
import { Recap } from './recap.tsx';
import styles from './review.module.css';
import { ReviewSettings } from './review-settings.tsx';
import { useReviewText } from './text.ts';
import { Today } from './today.tsx';

export default function ReviewPage(): ReactElement {
  const text = useReviewText();
  const { data: today, error, isFetching, refetch } = useEndpoint('GET /api/app/review');
  const { run, isStarting, problem, start, leave } = useLauncher(async (mode: Direction) => {
    const { pace, language } = settings.get();
    try {
      return await call('POST /api/app/review/runs', { body: { mode, pace, language } });
    } catch (refusal) {
      // The words may have been reviewed in another tab.
      refresh('GET /api/app/review');
      throw refusal;
    }
  });
  useTitle(text('title'));

  const readyInMs = today?.resting?.readyInMs;
  useEffect(() => {
    if (readyInMs === undefined) return;
    const timer = setTimeout(() => refresh('GET /api/app/review'), readyInMs);
    return () => clearTimeout(timer);
  }, [readyInMs]);

  const actions = ({ outcome }: RunEnd): ReactElement => {
    // Until the server has graded this run, the next would ask for the same words.
    const isCounted = outcome !== null && !isFetching;
    const next = isCounted ? today?.next : null;
    return (
      <>
        <NextButton onClick={next ? () => start(next.mode) : leave}>
          {text(isCounted && !next ? 'finish' : 'carryOn')}
        </NextButton>
        {next && <Button onClick={leave}>{text('stop')}</Button>}
      </>
    );
  };

  if (run) {
    return (
      <SoloRun
        {...run}
        title={text('title')}
        headline={({ summary }) => (summary.ending === 'complete' ? text('complete') : null)}
        extras={({ ticket, outcome }) => outcome?.words && <Recap ticket={ticket} words={outcome.words} />}
        problem={problem}
        actions={actions}
        onBack={leave}
      />
    );
  }
  const failure = error && <ErrorNote error={error} onRetry={() => void refetch()} />;
  if (!today) return failure ?? <Loading />;
  return (
    <div className={styles.page}>
      <Today today={today} isStarting={isStarting} problem={problem ?? failure} onStart={start} />
      <ReviewSettings />
    </div>
  );
}
