import { type ReactElement, useEffect } from 'react';
import type { QuizMark, QuizOutcome } from '../../../../api/site-activities.ts';
import type { Site } from '../../../../api/world.ts';
import { at } from '../../../../rules/lists.ts';
import { NEW_WORDS_MODE } from '../../../../rules/modes/modes.ts';
import { QUIZ } from '../../../../rules/world/quiz/tuning.ts';
import { Mascot } from '../../../art/mascot/mascot.tsx';
import { playCue } from '../../../audio/sound.ts';
import { WordCard, WordCards } from '../../../words/word-card.tsx';
import { useSetting } from '../../../state/settings.ts';
import { useTitle } from '../../../ui/use-title.ts';
import { NextButton } from '../../../runs/results/next-button.tsx';
import results from '../../../runs/results/results.module.css';
import rewards from '../../../runs/results/rewards.module.css';
import { Gains, LevelProgress } from '../../../runs/results/rewards.tsx';
import { useResultsText } from '../../../runs/results/text.ts';
import { ButtonLink } from '../../../ui/button.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { siteOnMap } from '../../../state/map-address.ts';
import { BackToMap } from '../../../ui/back-to-map.tsx';
import { isRight } from './marks.ts';
import styles from './quiz.module.css';
import { Tally } from '../../../runs/results/tally.tsx';
import { useQuizText } from './text.ts';

const MOODS = { perfect: 'cheer', passed: 'happy', failed: 'think' } as const;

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
  const cue = outcome.levelsGained > 0 ? 'levelUp' : grade === 'failed' ? 'pause' : 'victory';
  useTitle(text('title', { theme: name }));
  useEffect(() => {
    scrollTo(0, 0);
    playCue(cue);
  }, [cue]);

  return (
    <Panel className={results.results} data-testid="results">
      <header>
        <Mascot mood={MOODS[grade]} className={results.mascot} />
        <div>
          <h1>{text(grade)}</h1>
          <p className={results.score}>
            <small>{text('score', { theme: name })}</small>
            <strong>
              <span data-testid="score">{right}</span> / {marks.length}
            </strong>
          </p>
        </div>
      </header>
      <Tally lit={marks.map(isRight)} total={marks.length} />
      <section className={rewards.rewards} aria-label={resultsText('rewards')}>
        <Gains xp={outcome.xp} mana={outcome.mana} />
        <LevelProgress character={outcome.character} levelsGained={outcome.levelsGained} />
        {outcome.shortfall && <p className={rewards.why}>{text(outcome.shortfall, QUIZ)}</p>}
      </section>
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
