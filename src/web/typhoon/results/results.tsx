import { type ReactElement, type ReactNode } from 'react';
import type { RunTicket } from '../../../api/runs.ts';
import { type RunSummary, suggestedPace } from '../../../rules/typhoon/summary.ts';
import { Mascot } from '../../art/mascot/mascot.tsx';
import { useCommonText } from '../../i18n/common.ts';
import { usePaceText } from '../../settings/pace-choices.tsx';
import { changeSettings } from '../../settings/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useSelected } from '../../ui/store.ts';
import { useEnterKey } from '../../ui/use-enter-key.ts';
import { Figures } from './figures.tsx';
import { Lessons } from './lessons.tsx';
import { deliveries, type Delivery } from './outbox.ts';
import styles from './results.module.css';
import { Rewards } from './rewards.tsx';
import { useResultsText } from './text.ts';

const SENDING: Delivery = { state: 'sending' };

interface Props {
  ticket: RunTicket;
  summary: RunSummary;
  /** Why the next run could not start. */
  problem: ReactNode;
  onAgain: () => void;
  onChange: () => void;
}

export function Results({ ticket, summary, problem, onAgain, onChange }: Props): ReactElement {
  const text = useResultsText();
  const common = useCommonText();
  const paceText = usePaceText();
  const delivery = useSelected(deliveries, (all) => all[ticket.id] ?? SENDING);
  const outcome = delivery.state === 'delivered' ? delivery.outcome : null;
  const pace = suggestedPace(ticket.plan, summary);
  const best = outcome ? outcome.best : ticket.best;
  const isProud = outcome?.isNewBest || summary.ending === 'complete';
  useEnterKey(onAgain);

  return (
    <Panel className={styles.results} data-testid="results">
      <header>
        <Mascot mood={isProud ? 'cheer' : summary.score > 0 ? 'happy' : 'sad'} className={styles.mascot} />
        <div>
          <h1>{outcome?.isNewBest ? text('newBest') : text(summary.ending ?? 'quit')}</h1>
          <p className={styles.score}>
            <small>
              {common(ticket.plan.mode)} · {text('score')}
            </small>
            <strong data-testid="score">{outcome?.score ?? summary.score}</strong>
          </p>
        </div>
        <Figures
          summary={summary}
          first={[text('best'), best === null ? '–' : common('number', { value: best })]}
        />
      </header>
      <Rewards delivery={delivery} />
      <Lessons plan={ticket.plan} summary={summary} />
      {problem}
      <footer>
        <Button tone="primary" size="large" onClick={onAgain}>
          {text('again')} <kbd className="keyboard-only">{common('enterKey')}</kbd>
        </Button>
        {pace && (
          <Button
            tone="teal"
            onClick={() => {
              changeSettings({ pace });
              onAgain();
            }}
          >
            {text('tryPace', { name: paceText(`pace${pace}`), pace })}
          </Button>
        )}
        <Button onClick={onChange}>{text('change')}</Button>
      </footer>
    </Panel>
  );
}
