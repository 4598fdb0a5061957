import { type ReactElement, useEffect } from 'react';
import type { GrammarMark } from '../../../api/grammar.ts';
import type { Prompt } from '../../../rules/grammar/question.ts';
import type { Localized } from '../../../rules/language.ts';
import { playCue } from '../../audio/sound.ts';
import { hush, speak } from '../../audio/speech/speech.ts';
import { useSetting } from '../../state/settings.ts';
import { MixedText } from '../../ui/mixed-text.tsx';
import grammar from '../grammar.module.css';
import { Sentence } from '../sentence.tsx';
import styles from './round.module.css';
import { useRoundText } from './text.ts';

export function solutionOf({ before, after }: Prompt, { answer }: GrammarMark): string {
  return before + answer + after;
}

export function Asked({ prompt }: { prompt: Prompt }): ReactElement {
  const text = useRoundText();
  const language = useSetting('language');
  const { kind, task, before, after, cues, translation } = prompt;
  return (
    <>
      <h2>
        <MixedText text={kind === 'drill' ? task[language] : `${text(kind)} · ${task[language]}`} />
      </h2>
      {(before || after) && (
        <p className={styles.large} lang="ko" data-testid="prompt">
          {before}
          <span className={styles.gap} role="img" lang={language} aria-label={text('blank')} />
          {after}
        </p>
      )}
      {translation && (
        <p className={kind === 'sentence' ? styles.large : undefined} data-testid="translation">
          {translation[language]}
        </p>
      )}
      <ul className={styles.cues} data-kind={kind} aria-label={text('cues')}>
        {cues.map((cue, place) => (
          <li key={place} lang="ko">
            {cue}
          </li>
        ))}
      </ul>
    </>
  );
}

function WrongForm(wrong: NonNullable<GrammarMark['wrongForm']>): ReactElement {
  const text = useRoundText();
  const language = useSetting('language');
  const named = (korean: string, form: Localized): string =>
    text('form', { korean, form: form[language] || text('bare') });
  const wanted = named(wrong.wanted, wrong.wantedForm);
  const words = wrong.typedForm
    ? text('otherForm', { wanted, typed: named(wrong.typed, wrong.typedForm) })
    : text('noForm', { wanted, word: wrong.word });
  return <MixedText text={words} />;
}

/** What was typed, and what was wrong with it. */
export function Correction({ mark }: { mark: GrammarMark }): ReactElement | null {
  const text = useRoundText();
  const language = useSetting('language');
  if (mark.isRight || mark.text === '') return null;
  return (
    <p className={styles.correction}>
      {text('typed')}{' '}
      <s className={grammar.wrong} lang="ko">
        {mark.text}
      </s>
      <br />
      {mark.wrongForm ? (
        <WrongForm {...mark.wrongForm} />
      ) : (
        mark.note && <MixedText text={mark.note[language]} />
      )}
    </p>
  );
}

function verdictOf(
  { kind }: Prompt,
  mark: GrammarMark,
): 'right' | 'misspaced' | 'shown' | 'wrongForm' | 'unexpected' | 'wrong' {
  if (mark.isRight) return mark.isMisspaced ? 'misspaced' : 'right';
  if (mark.text === '') return 'shown';
  if (kind === 'sentence') return 'unexpected';
  return mark.wrongForm ? 'wrongForm' : 'wrong';
}

export function Marked({ prompt, mark }: { prompt: Prompt; mark: GrammarMark }): ReactElement {
  const text = useRoundText();
  const language = useSetting('language');
  const korean = solutionOf(prompt, mark);
  useEffect(() => {
    playCue(mark.isRight ? 'reward' : 'miss');
    void speak({ text: korean });
    return hush;
  }, [korean, mark.isRight]);
  return (
    <>
      <h2>{text(verdictOf(prompt, mark))}</h2>
      <div className={styles.solution}>
        <Sentence korean={korean} translation={translationOf(prompt, language)} />
      </div>
      <Correction mark={mark} />
      {!mark.isRight && (
        <p className={styles.explanation}>
          <MixedText text={mark.explanation[language]} />
        </p>
      )}
    </>
  );
}

/** A drill's cue says more than its meaning: 2:30 under 두 시 반. */
export function translationOf({ kind, translation, cues }: Prompt, language: keyof Localized): string {
  return [...(kind === 'drill' ? cues : []), ...(translation ? [translation[language]] : [])].join(' · ');
}
