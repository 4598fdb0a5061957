import { type ReactElement, useState } from 'react';
import type { Question } from '../../../../content/lessons/lesson.ts';
import { spokenAnswerOf, spokenFormOf } from '../../../../content/lessons/sounds.ts';
import { isVowel } from '../../../../rules/korean/jamo.ts';
import { createRandom } from '../../../../rules/random.ts';
import { useCanHear } from '../../../audio/speech/speech.ts';
import { NextButton } from '../../../runs/solo-run.tsx';
import { useSetting } from '../../../state/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { MixedText } from '../../../ui/mixed-text.tsx';
import { SpeakButton } from '../../../words/speak-button.tsx';
import { AnswerTiles } from './answer-tiles.tsx';
import styles from './question-view.module.css';
import { Replay } from './replay.tsx';
import { useLessonText } from './text.ts';
import { useListening } from './use-listening.ts';

function shuffled<T>(values: readonly T[]): T[] {
  return createRandom(Math.random() * 2 ** 32).shuffle(values);
}

function promptOf({ ask, right }: Question, isByEar: boolean): Parameters<typeof useLessonText.now>[0] {
  if (ask === 'pronunciation') return 'askPronunciation';
  const subject = ask === 'word' ? 'Word' : isVowel(right) ? 'Vowel' : 'Consonant';
  return `${isByEar ? 'hear' : 'ask'}${subject}`;
}

interface Props {
  question: Question;
  isQuiet: boolean;
  onQuiet: () => void;
  onNext: (answer: string) => void;
}

/** By ear or in writing, a question has the same right answer, so the server marks both alike. */
export function QuestionView({ question, isQuiet, onQuiet, onNext }: Props): ReactElement {
  const text = useLessonText();
  const language = useSetting('language');
  const hasSound = useCanHear() && !isQuiet;
  // A voice that turns up late must not take away a clue that is being read.
  const [hadSound] = useState(hasSound);
  const { right, wrong, why } = question;
  const [choices] = useState(() => shuffled([right, ...wrong]));
  const [answer, setAnswer] = useState<string | null>(null);
  const isRead = question.ask === 'pronunciation';
  const spoken = spokenAnswerOf(question);
  const written = (choice: string): string => (isRead ? `[${choice}]` : choice);
  // To say a word whose pronunciation is asked would give it away.
  const mayListen = hasSound && (!isRead || answer !== null);
  const { state, play } = useListening(spoken, mayListen);
  const isByEar = !isRead && hadSound && hasSound && state !== 'silent';

  return (
    <>
      <h2 aria-live="polite">{text(promptOf(question, isByEar))}</h2>
      {isByEar ? (
        <Replay onPlay={play} />
      ) : (
        <p className={styles.clue} data-testid="clue">
          {isRead ? <span lang="ko">{question.word}</span> : <span>{question.clue[language]}</span>}
          {mayListen && answer !== null && <SpeakButton spoken={spoken} />}
        </p>
      )}
      <AnswerTiles
        choices={choices}
        right={right}
        answer={answer}
        onAnswer={setAnswer}
        soundOf={isByEar ? spokenFormOf : undefined}
      >
        {(choice) => <span lang="ko">{written(choice)}</span>}
      </AnswerTiles>
      <div className={styles.feedback}>
        <p role="status">
          {answer !== null && (
            <>
              <strong>
                <MixedText
                  text={answer === right ? text('right') : text('wrong', { answer: written(right) })}
                />
              </strong>{' '}
              {why && <MixedText text={why[language]} />}
            </>
          )}
        </p>
        {answer !== null && <NextButton onClick={() => onNext(answer)}>{text('next')}</NextButton>}
        {answer === null && isByEar && (
          <Button size="small" onClick={onQuiet}>
            {text('inWriting')}
          </Button>
        )}
      </div>
    </>
  );
}
