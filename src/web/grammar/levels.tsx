import mountain from 'emoji:snow-capped-mountain';
import type { ReactElement } from 'react';
import { PROGRESS } from '../../rules/learning/progress/tuning.ts';
import { useEndpoint } from '../api/queries.ts';
import { Section } from '../learning/progress/section.tsx';
import { Meter } from '../ui/meter.tsx';
import { ErrorNote, Loading } from '../ui/states.tsx';
import styles from './grammar.module.css';
import { useGrammarText } from './text.ts';

function Share({ name, held, total }: { name: string; held: number; total: number }): ReactElement | null {
  const text = useGrammarText();
  if (total === 0) return null;
  return (
    <p className={styles.share}>
      <span>{name}</span>
      <Meter label={name} value={held} max={total} color="var(--leaf)" />
      <span>{text('share', { held, total })}</span>
    </p>
  );
}

/** A section of the Progress page. */
export default function Levels(): ReactElement {
  const text = useGrammarText();
  const { data: levels, error, refetch } = useEndpoint('GET /api/app/progress/levels');
  return (
    <Section icon={mountain} title={text('levels')} isWide>
      {!levels && (error ? <ErrorNote error={error} onRetry={() => void refetch()} /> : <Loading />)}
      <div className={styles.levels}>
        {levels?.map(({ level, words, grammar }) => (
          <div key={level}>
            <h3>{text(level)}</h3>
            <Share name={text('words')} {...words} />
            <Share name={text('title')} {...grammar} />
          </div>
        ))}
      </div>
      <p>{text('heldHelp', PROGRESS)}</p>
    </Section>
  );
}
