import { type ComponentProps, type ReactElement, useEffect, useState } from 'react';
import type { RunTicket } from '../../api/runs.ts';
import type { RunSummary } from '../../rules/typhoon/summary.ts';
import { useWindowEvent } from '../ui/use-window-event.ts';
import { Game } from './game/game.tsx';
import { RunSession } from './game/run-session.ts';
import { postResult } from './results/outbox.ts';
import { Results } from './results/results.tsx';
import { StudyCards } from './setup/study-cards.tsx';

/** Long enough to see what landed, and for keys still in flight not to start another run. */
const LAST_LOOK_MS = 1400;

export interface IssuedRun {
  readonly ticket: RunTicket;
  readonly playerId: string;
}

type Props = IssuedRun & Pick<ComponentProps<typeof Results>, 'problem' | 'onAgain' | 'onChange'>;

/** One run, from its study cards to its end screen. */
export function SoloRun({ ticket, playerId, ...next }: Props): ReactElement {
  const [isStudying, setIsStudying] = useState(ticket.studyWordIds.length > 0);
  const [summary, setSummary] = useState<RunSummary | null>(null);
  const [session] = useState(
    () =>
      new RunSession(ticket.plan, (finished) => {
        postResult(playerId, ticket.id, finished.log);
        setTimeout(() => setSummary(finished.summary), finished.summary.ending === 'quit' ? 0 : LAST_LOOK_MS);
      }),
  );

  // Leaving in mid-run keeps what has been earned.
  useWindowEvent('pagehide', () => session.abandon());
  useEffect(() => () => session.abandon(), [session]);
  useEffect(() => void scrollTo(0, 0), [isStudying, summary]);

  if (summary) return <Results ticket={ticket} summary={summary} {...next} />;
  if (isStudying)
    return <StudyCards ticket={ticket} onStart={() => setIsStudying(false)} onBack={next.onChange} />;
  return <Game session={session} />;
}
