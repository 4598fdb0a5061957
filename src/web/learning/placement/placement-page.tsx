import { type ReactElement, useState } from 'react';
import type { PlacementRequest, PlacementStep } from '../../../api/placement.ts';
import { PLACEMENT } from '../../../rules/learning/placement/tuning.ts';
import { call } from '../../api/client.ts';
import { useAction } from '../../api/use-action.ts';
import { settings } from '../../state/settings.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Meter } from '../../ui/meter.tsx';
import { Panel } from '../../ui/panel.tsx';
import { ErrorNote, Message } from '../../ui/states.tsx';
import { useDigitKeys } from '../../ui/use-digit-keys.ts';
import { useTitle } from '../../ui/use-title.ts';
import { StartButton } from '../lessons/start-button.tsx';
import styles from './placement.module.css';
import { TakenNote } from './taken-note.tsx';
import { usePlacementText } from './text.ts';

type Answers = PlacementRequest['answers'];

/** The estimate is no finer than this. */
const ROUNDED_TO = 50;

interface QuestionProps {
  question: PlacementStep & { step: 'question' };
  number: number;
  onAnswer: (answer: number | null) => void;
}

function Question({ question: { korean, choices }, number, onAnswer }: QuestionProps): ReactElement {
  const text = usePlacementText();
  const labels = [...choices, text('pass')];
  const answer = (index: number): void => onAnswer(index < choices.length ? index : null);
  useDigitKeys((index) => index < labels.length && answer(index));
  const progress = text('progress', { number, total: PLACEMENT.questions });
  return (
    <Panel className={styles.question}>
      <Meter label={progress} value={number - 1} max={PLACEMENT.questions} color="var(--teal)" />
      <p>
        {progress} · {text('ask')}
      </p>
      <h1 lang="ko" aria-live="polite">
        {korean}
      </h1>
      <div className={styles.choices} data-testid="choices">
        {labels.map((label, index) => (
          <Button
            key={index}
            tone={index < choices.length ? 'teal' : undefined}
            onClick={() => answer(index)}
          >
            <kbd className="keyboard-only" aria-hidden="true">
              {index + 1}
            </kbd>
            {label}
          </Button>
        ))}
      </div>
    </Panel>
  );
}

function Result({ size, taken }: PlacementStep & { step: 'result' }): ReactElement {
  const text = usePlacementText();
  const title =
    taken > 0 ? text('size', { size: Math.round(size / ROUNDED_TO) * ROUNDED_TO }) : text('beginner');
  return (
    <Message mood="happy" title={title}>
      <p>{taken > 0 ? text('skipped', { count: taken }) : text('beginnerHelp')}</p>
      <ButtonLink tone="primary" size="large" to="/review">
        {text('toReview')}
      </ButtonLink>
      <TakenNote />
    </Message>
  );
}

export default function VocabularyPlacementPage(): ReactElement {
  const text = usePlacementText();
  const [seed] = useState(() => Math.floor(Math.random() * 2 ** 32));
  const [test, setTest] = useState<{ step: PlacementStep; answers: Answers } | null>(null);
  const { run, isPending, error, retry } = useAction(
    (answers: Answers) =>
      call('POST /api/app/vocabulary-placement', {
        body: { seed, answers, language: settings.get().language },
      }),
    { onDone: (step, answers) => setTest({ step, answers }) },
  );
  useTitle(text('title'));

  const problem = error && <ErrorNote error={error} onRetry={retry} />;
  if (!test) {
    return (
      <Message mood="happy" title={text('title')}>
        <p>{text('what', { count: PLACEMENT.questions })}</p>
        {problem}
        <StartButton isStarting={isPending} onStart={() => run([])} />
        <TakenNote />
      </Message>
    );
  }
  const { step, answers } = test;
  if (step.step === 'result') return <Result {...step} />;
  return (
    <>
      <Question
        question={step}
        number={answers.length + 1}
        onAnswer={(answer) => run([...answers, answer])}
      />
      {problem}
    </>
  );
}
