import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Lesson } from '../../../../content/lessons/index.ts';
import { passMarkOf } from '../../../../rules/learning/lessons/standing.ts';
import { at } from '../../../../rules/lists.ts';
import { call } from '../../../api/client.ts';
import { Mascot } from '../../../art/mascot/mascot.tsx';
import { playCue } from '../../../audio/sound.ts';
import { NextButton } from '../../../typhoon/solo-run.tsx';
import { Button } from '../../../ui/button.tsx';
import { ErrorNote, Loading } from '../../../ui/states.tsx';
import { showCourse } from '../course.ts';
import { FirstAnimal } from '../first-animal.tsx';
import { useLessonsText } from '../text.ts';
import { Beads } from './beads.tsx';
import { Goals } from './goals.tsx';
import styles from './lesson.module.css';
import { QuestionView, shuffled } from './question-view.tsx';
import { useLessonText } from './text.ts';
import { wayOnFrom } from './way-on.ts';

interface Props {
  lesson: Lesson;
  onCards: () => void;
  onDrill: () => void;
}

function Attempt({ lesson, onCards, onDrill, onRetake }: Props & { onRetake: () => void }): ReactElement {
  const text = useLessonText();
  const shared = useLessonsText();
  const navigate = useNavigate();
  const { id, test, questionCount: count } = lesson;
  const [order] = useState(() => shuffled([...test.keys()]));
  /** In the order asked. */
  const [given, setGiven] = useState<readonly string[]>([]);
  const { mutate, data, error } = useMutation({
    mutationFn(asked: readonly string[]) {
      const answers = test.map((_, index) => at(asked, order.indexOf(index)));
      return call('POST /api/app/lessons/:id/test', { params: { id }, body: { answers } });
    },
    onSuccess({ right, course }) {
      showCourse(course);
      if (right >= passMarkOf(count)) playCue('newBest');
    },
  });

  if (given.length < count) {
    const answer = (choice: string): void => {
      setGiven([...given, choice]);
      if (given.length + 1 === count) mutate([...given, choice]);
    };
    return (
      <div className={styles.stage}>
        <Beads index={given.length} count={count} />
        <QuestionView key={given.length} question={at(test, at(order, given.length))} onNext={answer} />
      </div>
    );
  }
  if (!data && !error)
    return (
      <div className={styles.stage}>
        <Loading />
      </div>
    );

  const hasPassed = data !== undefined && data.right >= passMarkOf(count);
  const wayOn = wayOnFrom(lesson, data?.course);
  const isTyping = lesson.kind === 'typing';
  const onward = isTyping ? onDrill : () => void navigate(wayOn.to);
  const onwardLabel = isTyping ? text('toDrill') : shared(wayOn.label);
  return (
    <div className={styles.stage}>
      <Mascot mood={hasPassed ? 'cheer' : 'think'} className={styles.mascot} />
      <h2 aria-live="polite">
        {data ? text(hasPassed ? 'passed' : 'failed', { right: data.right, count }) : text('unmarked')}
      </h2>
      {error && <ErrorNote error={error} onRetry={() => mutate(given)} />}
      {!isTyping && <Goals lesson={lesson} course={data?.course} />}
      {!isTyping && <FirstAnimal course={data?.course} after={lesson.id} />}
      <div className={styles.actions}>
        {hasPassed && <NextButton onClick={onward}>{onwardLabel}</NextButton>}
        {hasPassed && data.right < count && <Button onClick={onRetake}>{text('retake')}</Button>}
        {data && !hasPassed && <NextButton onClick={onRetake}>{text('retake')}</NextButton>}
        {data && !hasPassed && <Button onClick={onCards}>{text('reread')}</Button>}
        {!hasPassed && <Button onClick={onward}>{onwardLabel}</Button>}
      </div>
    </div>
  );
}

/** The page corrects each answer at once, for the learner's sake. The mark that counts is the server's. */
export function Test(props: Props): ReactElement {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} {...props} onRetake={() => setAttempt(attempt + 1)} />;
}
