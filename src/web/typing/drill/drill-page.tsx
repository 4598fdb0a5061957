import { type ReactElement, useEffect, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { PACES } from '../../../rules/runs/tuning.ts';
import type { Edit } from '../../../rules/typing/attempt.ts';
import { focusOf, isDrillable, type KeySpeed } from '../../../rules/typing/drill.ts';
import { call } from '../../api/client.ts';
import { useSharedTimeZone } from '../../api/time-zone.ts';
import { useAction } from '../../api/use-action.ts';
import { useCommonText } from '../../i18n/common.ts';
import { defineText } from '../../i18n/text.ts';
import { useSetting } from '../../state/settings.ts';
import { readStored, writeStored } from '../../state/storage.ts';
import { Select } from '../../ui/form.tsx';
import { Icon } from '../../ui/icon.tsx';
import { ErrorNote, Loading } from '../../ui/states.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { TYPING_PATH } from '../paths.ts';
import { TestView } from '../test-view.tsx';
import shared from '../typing.module.css';
import styles from './drill.module.css';

const TARGET_KEY = 'drill-target';
/** From this target on, ten words would be over too soon. */
const LONG_LINES_FROM = 200;

const useText = defineText('drill', {
  title: { en: 'Key drill', fr: 'Entraînement ciblé' },
  target: { en: 'Target speed', fr: 'Vitesse visée' },
  aim: { en: 'Target: {{speed}} keys/min', fr: 'Objectif\u00a0: {{speed}} touches/min' },
  focus: { en: 'Focus', fr: 'À travailler' },
  slowest: { en: 'Slowest keys', fr: 'Touches lentes' },
  reached: { en: 'Keys on target: {{done}}/{{all}}', fr: 'Objectif atteint\u00a0: {{done}}/{{all}} touches' },
  last: { en: 'Last line: {{speed}} keys/min', fr: 'Dernière ligne\u00a0: {{speed}} touches/min' },
});

interface Order {
  readonly target: number;
  readonly chosen: string;
  /** Of the line just typed. */
  readonly log?: { readonly id: string; readonly edits: readonly Edit[] };
}

/** Each line is chosen once the last one has been counted. */
async function nextLine({ target, chosen, log }: Order) {
  const outcome =
    log &&
    (await call('POST /api/app/typing-tests/:id/result', {
      params: { id: log.id },
      body: { edits: log.edits },
    }));
  const speeds = await call('GET /api/app/typing-speeds');
  const focus = chosen ? [chosen] : focusOf(speeds, target);
  const length = target < LONG_LINES_FROM ? '10w' : '25w';
  const ticket = await call('POST /api/app/typing-tests', { body: { source: 'drill', length, focus } });
  return { ticket, focus, speeds, outcome };
}

function Gauge({
  name,
  speed,
  target,
}: {
  name: string;
  speed: KeySpeed['speed'];
  target: number;
}): ReactElement {
  return (
    <>
      <b lang="ko">{name}</b>
      <progress aria-label={name} max={target} value={Math.min(target, speed ?? 0)} />
      <small>{speed ?? '–'}</small>
    </>
  );
}

export function DrillPage(): ReactElement {
  const text = useText();
  const common = useCommonText();
  const [params, setParams] = useSearchParams();
  const [named] = useState(params.get('keys') ?? '');
  const chosen = isDrillable(named) && params.has('keys') ? named : '';
  const pace = useSetting('pace');
  const [target, setTarget] = useState<number>(
    () =>
      PACES.find((known) => known === readStored(TARGET_KEY)) ?? PACES.find((known) => known > pace) ?? pace,
  );
  const [line, setLine] = useState<Awaited<ReturnType<typeof nextLine>> | null>(null);
  const { run, error, retry } = useAction(nextLine, { queues: true, onDone: setLine });
  const restart = (): void => run({ target, chosen });
  useEffect(() => {
    restart();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Only a new choice asks for another line.
  }, [target, chosen]);
  useSharedTimeZone();
  useTitle(text('title'));

  if (error) return <ErrorNote error={error} onRetry={retry ?? restart} />;
  if (!line) return <Loading />;
  const { ticket, focus, speeds, outcome } = line;
  const speedOf = (part: string): number | null =>
    [...speeds.keys, ...speeds.pairs].find(({ key }) => key === part)?.speed ?? null;
  const done = speeds.keys.filter(({ speed }) => (speed ?? 0) >= target).length;
  return (
    <TestView
      key={ticket.id}
      ticket={ticket}
      onEnd={(edits) => run({ target, chosen, log: { id: ticket.id, edits } })}
      onRestart={restart}
      header={
        <div className={styles.header}>
          <h1 className="visually-hidden">{text('title')}</h1>
          <div className={shared.options}>
            <Link className={shared.corner} to={TYPING_PATH} aria-label={common('close')}>
              <Icon name="close" />
            </Link>
            <Select
              isFilter
              label={text('target')}
              value={`${target}`}
              options={PACES.map((speed) => [`${speed}`, text('aim', { speed })] as const)}
              onChange={(speed) => {
                writeStored(TARGET_KEY, Number(speed));
                setTarget(Number(speed));
              }}
            />
            {isDrillable(named) && (
              <Select
                isFilter
                label={text('focus')}
                value={chosen}
                options={[
                  [named, named],
                  ['', text('slowest')],
                ]}
                onChange={(keys) => setParams(keys ? { keys } : {}, { replace: true })}
              />
            )}
          </div>
          <ul className={styles.gauges} aria-label={text('focus')} data-testid="focus">
            {focus.map((part) => (
              <li key={part}>
                <Gauge name={part} speed={speedOf(part)} target={target} />
              </li>
            ))}
          </ul>
          <ul className={`${styles.gauges} ${styles.all}`}>
            {speeds.keys.map(({ key, speed }) => (
              <li key={key}>
                <Gauge name={key} speed={speed} target={target} />
              </li>
            ))}
          </ul>
          <p className={styles.tally} role="status">
            {text('reached', { done, all: speeds.keys.length })}
            {outcome && ` · ${text('last', { speed: outcome.speed })}`}
          </p>
        </div>
      }
    />
  );
}
