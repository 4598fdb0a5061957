import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import type { ClassRound } from '../../../api/class-live.ts';
import { call } from '../../api/client.ts';
import { useCommonText } from '../../i18n/common.ts';
import { PaceChoices } from '../../settings/pace-choices.tsx';
import { settings } from '../../settings/settings.ts';
import { useTitle } from '../../shell/use-title.ts';
import { sendWaitingResults } from '../../typhoon/results/outbox.ts';
import { type Launcher, useLauncher } from '../../typhoon/solo-run.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { ErrorNote, Loading, Message, Note } from '../../ui/states.tsx';
import { useEnterKey } from '../../ui/use-enter-key.ts';
import { CLASSES_PATH } from '../places.ts';
import { ClassTotal } from './class-total.tsx';
import { HonourList } from './honours.tsx';
import { usePupilRound } from './polls.ts';
import { Race } from './race.tsx';
import { useRoundLine } from './round-line.ts';
import styles from './round-page.module.css';
import { RoundRun } from './round-run.tsx';
import { Standings } from './standings.tsx';
import { usePupilText, useRoundText } from './text.ts';

function StartingLine({ launcher, words }: { launcher: Launcher<void>; words: number }): ReactElement {
  const text = usePupilText();
  useEnterKey(launcher.start);
  return (
    <>
      {words > 0 ? <Note>{text('kept', { count: words })}</Note> : <p>{text('how')}</p>}
      <PaceChoices />
      {launcher.problem}
      <Button
        tone="primary"
        size="large"
        data-testid="start"
        disabled={launcher.isStarting}
        onClick={() => launcher.start()}
      >
        {text(words > 0 ? 'carryOn' : 'start')}{' '}
        <kbd className="keyboard-only">{useCommonText()('enterKey')}</kbd>
      </Button>
    </>
  );
}

function Round({ round, launcher }: { round: ClassRound; launcher: Launcher<void> }): ReactElement {
  const text = usePupilText();
  const roundText = useRoundText();
  const { phase, runners } = round;
  const me = runners.find(({ isMe }) => isMe);
  const canPlay = phase === 'open' && !me?.hasFinished;
  return (
    <Panel className={styles.round}>
      <header>
        <h1>{canPlay ? roundText('round') : text(phase === 'open' ? 'finished' : 'over')}</h1>
        <p>{useRoundLine(round)}</p>
      </header>
      {canPlay && <StartingLine launcher={launcher} words={me?.words ?? 0} />}
      {phase === 'open' && me?.hasFinished && (
        <HonourList honours={me.standing?.honours.filter((honour) => honour !== 'swift') ?? []} />
      )}
      {phase === 'collecting' && <Note>{roundText('collecting')}</Note>}
      {runners.length > 0 && <ClassTotal round={round} />}
      {phase === 'over' ? (
        <Standings runners={runners} />
      ) : (
        <Race round={round} firstNames={runners.map(({ firstName }) => firstName)} />
      )}
      {!canPlay && <ButtonLink to={CLASSES_PATH}>{text('myClasses')}</ButtonLink>}
    </Panel>
  );
}

function Sidelines({ classId, launcher }: { classId: string; launcher: Launcher<void> }): ReactElement {
  const text = usePupilText();
  const { data, error, refetch } = usePupilRound(classId);
  if (!data) return error ? <ErrorNote error={error} onRetry={() => void refetch()} /> : <Loading />;
  if (data.round) return <Round round={data.round} launcher={launcher} />;
  return (
    <Message mood="sleep" title={text('none')}>
      <p>{text('noneHelp')}</p>
      <ButtonLink to={CLASSES_PATH}>{text('myClasses')}</ButtonLink>
    </Message>
  );
}

/** The class's latest round, as one of its pupils sees it. */
export default function RoundPage(): ReactElement {
  const { id = '' } = useParams();
  const launcher = useLauncher(async () => {
    // Words cleared before a reload must be counted first, or they would fall again.
    await sendWaitingResults();
    const { pace, language } = settings.get();
    return call('POST /api/app/classes/:id/round/runs', { params: { id }, body: { pace, language } });
  });
  useTitle(useRoundText()('round'));
  const { run } = launcher;
  return run ? (
    <RoundRun key={run.ticket.id} classId={id} launcher={launcher} run={run} />
  ) : (
    <Sidelines classId={id} launcher={launcher} />
  );
}
