import stopwatch from 'emoji:stopwatch';
import type { ReactElement, ReactNode } from 'react';
import type { TestResult } from '../../api/typing.ts';
import { unique } from '../../rules/lists.ts';
import { LENGTHS } from '../../rules/typing/options.ts';
import { useEndpoint } from '../api/queries.ts';
import { useCommonText } from '../i18n/common.ts';
import { Curve, Plot, roundTop } from '../learning/progress/plot.tsx';
import { EmptyState, FiguresTable, Section } from '../learning/progress/section.tsx';
import { useSetting } from '../state/settings.ts';
import { ButtonLink } from '../ui/button.tsx';
import { ErrorNote, Loading } from '../ui/states.tsx';
import { TYPING_PATH } from './paths.ts';
import { useLengthName, useTypingText } from './text.ts';
import styles from './typing.module.css';

function Tests({ records, latest }: Record<'records' | 'latest', readonly TestResult[]>): ReactElement {
  const text = useTypingText();
  const common = useCommonText();
  const lengthName = useLengthName();
  const dates = new Intl.DateTimeFormat(useSetting('language'), { day: 'numeric', month: 'short' });
  const dateOf = ({ endedAt }: TestResult): string => dates.format(new Date(endedAt));
  const tests = latest.toReversed();
  const top = roundTop(Math.max(...tests.map(({ speed }) => speed)));
  return (
    <>
      <ul className={styles.tiles}>
        {LENGTHS.flatMap((length) => records.filter((record) => record.length === length)).map((record) => (
          <li key={record.length}>
            <strong>{record.speed}</strong>{' '}
            <small>{text('recordOf', { length: lengthName(record.length) })}</small>
          </li>
        ))}
      </ul>
      <h3>{text('latest')}</h3>
      <Plot
        description={text('latest')}
        levels={[top, top / 2, 0].map(String)}
        dates={unique([...tests.slice(0, 1), ...tests.slice(-1)].map(dateOf))}
      >
        <Curve
          color="var(--teal)"
          points={tests.map(({ speed }, index) => ({
            x: tests.length > 1 ? index / (tests.length - 1) : 0.5,
            y: speed / top,
          }))}
        />
      </Plot>
      <FiguresTable
        caption={text('history')}
        columns={[text('date'), text('source'), text('speed'), text('accuracy')]}
        rows={latest.map((test) => [
          dateOf(test),
          `${text(test.source)} · ${lengthName(test.length)}`,
          test.speed,
          common('percent', { value: test.accuracy }),
        ])}
      />
    </>
  );
}

/** The player's records and latest tests. */
export function History({ controls }: { controls?: ReactNode }): ReactElement {
  const text = useTypingText();
  const { data, error, refetch } = useEndpoint('GET /api/app/typing-history');
  return (
    <Section icon={stopwatch} title={text('history')} controls={controls}>
      {!data && (error ? <ErrorNote error={error} onRetry={() => void refetch()} /> : <Loading />)}
      {data && (data.latest.length > 0 ? <Tests {...data} /> : <EmptyState words={text('noTests')} />)}
    </Section>
  );
}

/** For the pages that have no other way to a test. */
export default function LinkedHistory(): ReactElement {
  const link = (
    <ButtonLink size="small" to={TYPING_PATH}>
      {useTypingText()('takeTest')}
    </ButtonLink>
  );
  return <History controls={link} />;
}
