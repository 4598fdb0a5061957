import type { ReactElement } from 'react';
import type { QuizMark, QuizOutcome } from '../../../../api/site-activities.ts';
import type { Site } from '../../../../api/world.ts';
import { at } from '../../../../rules/lists.ts';
import { NEW_WORDS_MODE } from '../../../../rules/modes/modes.ts';
import { QUIZ } from '../../../../rules/world/quiz/tuning.ts';
import { WordCard } from '../../../words/word-card.tsx';
import { WordCards } from '../../../words/card.tsx';
import { useSetting } from '../../../state/settings.ts';
import { useTitle } from '../../../ui/use-title.ts';
import { NextButton } from '../../../runs/results/next-button.tsx';
import results from '../../../runs/results/results.module.css';
import { RoundScore } from '../../../runs/results/round-score.tsx';
import { useResultsText } from '../../../runs/results/text.ts';
import { ButtonLink } from '../../../ui/button.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { siteOnMap } from '../../../state/map-address.ts';
import { BackToMap } from '../../../ui/back-to-map.tsx';
import { isRight } from './marks.ts';
import styles from './quiz.module.css';
import { useQuizText } from './text.ts';

interface Props {
  site: Site;
  theme: NonNullable<Site['theme']>;
  marks: readonly QuizMark[];
  outcome: QuizOutcome;
  onAgain: () => void;
}

function Missed({ mark: { words, right, chosen } }: { mark: QuizMark }): ReactElement {
  const mistaken = at(words, chosen);
  return (
    <WordCard face={{ examples: [], ...at(words, right), level: null, wordId: at(words, right).id }}>
      <p>
        {useQuizText()('mistaken')} <span lang="ko">{mistaken.korean}</span> = {mistaken.meaning}
      </p>
    </WordCard>
  );
}

export function Recap({ site, theme, marks, outcome, onAgain }: Props): ReactElement {
  const text = useQuizText();
  const resultsText = useResultsText();
  const name = theme.name[useSetting('language')];
  const missed = marks.filter((mark) => !isRight(mark));
  const right = marks.length - missed.length;
  const grade = missed.length === 0 ? 'perfect' : right >= QUIZ.passMark ? 'passed' : 'failed';
  useTitle(text('title', { theme: name }));

  return (
    <Panel className={results.results} data-testid="results">
      <RoundScore
        grade={grade}
        title={text(grade)}
        scoreLabel={text('score', { theme: name })}
        lit={marks.map(isRight)}
        outcome={outcome}
        shortfall={outcome.shortfall && text(outcome.shortfall, QUIZ)}
      />
      {missed.length > 0 && (
        <section className={styles.recap}>
          <h2>{resultsText('missed')}</h2>
          <WordCards>
            {missed.map((mark) => (
              <Missed key={at(mark.words, mark.right).id} mark={mark} />
            ))}
          </WordCards>
        </section>
      )}
      <footer>
        <NextButton onClick={onAgain}>{text('again')}</NextButton>
        <ButtonLink tone="teal" to={`/play?mode=${NEW_WORDS_MODE}&deck=${theme.id}`}>
          {text('type')}
        </ButtonLink>
        <BackToMap otherwise={siteOnMap(site.id)} />
      </footer>
    </Panel>
  );
}
