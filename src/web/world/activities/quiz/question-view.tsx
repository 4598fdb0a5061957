import { type ReactElement, useEffect } from 'react';
import type { QuizRound } from '../../../../api/site-activities.ts';
import { at } from '../../../../rules/lists.ts';
import { answersInKorean } from '../../../../rules/modes/modes.ts';
import { QUIZ } from '../../../../rules/world/quiz/tuning.ts';
import { Dojo } from '../../../art/dojo/dojo.tsx';
import { Mascot } from '../../../art/mascot/mascot.tsx';
import { playCue } from '../../../audio/sound.ts';
import { hush, speak } from '../../../audio/speech/speech.ts';
import { SpeakButton } from '../../../words/speak-button.tsx';
import { Pronunciation } from '../../../words/card.tsx';
import { NextButton } from '../../../runs/results/next-button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { useDigitKeys } from '../../../ui/use-digit-keys.ts';
import { isRight, streakOf } from './marks.ts';
import styles from './quiz.module.css';
import { Tally } from '../../../runs/results/tally.tsx';
import { useQuizText } from './text.ts';

/** A streak is cheered from this length. */
const STREAK = 3;

interface Props {
  round: QuizRound;
  index: number;
  pending: number | null;
  onChoose: (choice: number) => void;
  onNext: () => void;
}

export function QuestionView({ round, index, pending, onChoose, onNext }: Props): ReactElement {
  const text = useQuizText();
  const { direction, prompt, choices, pronunciation: said } = at(round.questions, index);
  const total = round.questions.length;
  const marks = round.marks.slice(0, index + 1);
  const mark = marks[index];
  const word = mark && at(mark.words, mark.right);
  const streak = streakOf(marks);
  const asksKorean = answersInKorean(direction);
  const verdict = mark && (streak >= STREAK ? 'streak' : isRight(mark) ? 'right' : 'wrong');

  // Korean that is the answer is only spoken once the question is marked.
  const korean = asksKorean ? word?.korean : prompt;
  const pronunciation = asksKorean ? word?.pronunciation : said;
  useEffect(() => {
    if (korean) void speak({ text: korean, pronunciation });
    // It must not run on into the next question, where it may be a choice.
    return hush;
  }, [korean, pronunciation, index]);
  useEffect(() => {
    if (verdict) playCue(({ right: 'reward', streak: 'comboUp', wrong: 'miss' } as const)[verdict]);
  }, [verdict]);

  const isOpen = !mark && pending === null;
  const choose = (choice: number): void => {
    if (isOpen && choice < choices.length) onChoose(choice);
  };
  useDigitKeys(choose);

  return (
    <>
      <Tally lit={marks.map(isRight)} total={total} current={index} />
      <div className={styles.stage}>
        <Dojo tier={1} />
        <Mascot mood={mark ? (isRight(mark) ? 'cheer' : 'sad') : 'think'} className={styles.mascot} />
        <div className={styles.scroll} aria-live="polite" aria-atomic="true">
          <h2>
            <span className="visually-hidden">{text('progress', { number: index + 1, total })}. </span>
            {text(asksKorean ? 'askKorean' : 'askMeaning')}
          </h2>
          <p key={index}>
            <span lang={asksKorean ? undefined : 'ko'} data-testid="prompt">
              {prompt}
            </span>
            {korean && <SpeakButton spoken={{ text: korean, pronunciation }} />}
          </p>
        </div>
      </div>
      <div key={index} className={styles.choices} data-testid="choices">
        {choices.map((choice, position) => {
          const result = position === mark?.right ? 'right' : position === mark?.chosen ? 'wrong' : undefined;
          const behind = mark?.words[position];
          return (
            <button
              key={choice}
              type="button"
              disabled={!isOpen}
              data-verdict={result ?? (position === pending ? 'pending' : undefined)}
              onClick={(event) => {
                // Enter then goes to Next.
                event.currentTarget.blur();
                choose(position);
              }}
            >
              <kbd className="keyboard-only" aria-hidden="true">
                {position + 1}
              </kbd>
              <span>
                <strong lang={asksKorean ? 'ko' : undefined}>{choice}</strong>{' '}
                {behind && (
                  <small lang={asksKorean ? undefined : 'ko'}>
                    {asksKorean ? behind.meaning : behind.korean}
                  </small>
                )}
              </span>
              {result && <Icon name={result === 'right' ? 'check' : 'close'} />}
            </button>
          );
        })}
      </div>
      <div className={styles.feedback}>
        <p role="status" data-verdict={verdict}>
          {verdict && word ? (
            <>
              <strong>{text(verdict, { streak })}</strong> <span lang="ko">{word.korean}</span>{' '}
              <Pronunciation said={word.pronunciation} /> = {word.meaning}
            </>
          ) : (
            index === 0 && text('terms', QUIZ)
          )}
        </p>
        {mark && <NextButton onClick={onNext}>{text(index + 1 < total ? 'next' : 'finish')}</NextButton>}
      </div>
    </>
  );
}
