import type { ReactElement, ReactNode } from 'react';
import type { GrammarOutcome, GrammarRound } from '../../../api/grammar.ts';
import { GRAMMAR_REWARDS } from '../../../rules/grammar/tuning.ts';
import { at } from '../../../rules/lists.ts';
import { REWARDS } from '../../../rules/runs/tuning.ts';
import results from '../../runs/results/results.module.css';
import { RoundScore } from '../../runs/results/round-score.tsx';
import { useSetting } from '../../state/settings.ts';
import { Panel } from '../../ui/panel.tsx';
import { useWhen } from '../../words/text.ts';
import styles from '../grammar.module.css';
import { PointTile } from '../point-tile.tsx';
import { Sentence } from '../sentence.tsx';
import { useGrammarText } from '../text.ts';
import { Correction, solutionOf, translationOf } from './question-view.tsx';
import { useRoundText } from './text.ts';

interface Props {
  round: GrammarRound;
  outcome: GrammarOutcome;
  /** The ways on. */
  children: ReactNode;
}

export function Recap({ round: { prompts, marks }, outcome, children }: Props): ReactElement {
  const text = useRoundText();
  const grammarText = useGrammarText();
  const when = useWhen();
  const language = useSetting('language');
  const missed = marks.flatMap((mark, index) => (mark.isRight ? [] : { mark, prompt: at(prompts, index) }));
  const right = marks.length - missed.length;
  const grade = missed.length === 0 ? 'perfect' : right > missed.length ? 'passed' : 'failed';

  return (
    <Panel className={results.results} data-testid="results">
      <RoundScore
        grade={grade}
        title={text(grade)}
        scoreLabel={text('score')}
        lit={marks.map(({ isRight }) => isRight)}
        outcome={outcome}
        shortfall={
          outcome.isCapped
            ? text('capped', { timesADay: REWARDS.timesADay, answersADay: GRAMMAR_REWARDS.answersADay })
            : null
        }
      />
      {outcome.points.length > 0 && (
        <div className={styles.drills}>
          {outcome.points.map((point) => (
            <PointTile
              key={point.id}
              point={point}
              standing={point.state === 'learned' ? 'learned' : 'learning'}
            >
              {grammarText('returns', { when: when(point.dueInDays ?? 0) })}
            </PointTile>
          ))}
        </div>
      )}
      {missed.length > 0 && (
        <section className={styles.stack}>
          <h2>{text('missed')}</h2>
          <ul className={styles.sentences}>
            {missed.map(({ prompt, mark }, index) => (
              <li key={index}>
                <Sentence korean={solutionOf(prompt, mark)} translation={translationOf(prompt, language)} />
                <Correction mark={mark} />
              </li>
            ))}
          </ul>
        </section>
      )}
      <footer>{children}</footer>
    </Panel>
  );
}
