import type { ReactElement } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import type { PointPage as Point } from '../../api/grammar.ts';
import { useEndpoint } from '../api/queries.ts';
import { NextButton } from '../runs/results/next-button.tsx';
import { useSetting } from '../state/settings.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { MixedText } from '../ui/mixed-text.tsx';
import { Panel } from '../ui/panel.tsx';
import { ErrorNote, Loading, Message } from '../ui/states.tsx';
import { useTitle } from '../ui/use-title.ts';
import { useWhen } from '../words/text.ts';
import { VoiceCheck } from '../words/voice-check.tsx';
import styles from './grammar.module.css';
import { GRAMMAR_PATH, practicePath } from './paths.ts';
import { PointTile } from './point-tile.tsx';
import { Sentence } from './sentence.tsx';
import { useGrammarText } from './text.ts';

function Mistake({ wrong, right, why }: Point['mistake']): ReactElement {
  const text = useGrammarText();
  return (
    <section className={styles.mistake}>
      <h2>{text('mistake')}</h2>
      <p>
        <Icon name="close" /> <span className="visually-hidden">{text('wrong')}</span>{' '}
        <s className={styles.wrong} lang="ko">
          {wrong}
        </s>
      </p>
      <p>
        <Icon name="check" /> <span className="visually-hidden">{text('right')}</span>{' '}
        <b lang="ko">{right}</b>
      </p>
      <div>
        <MixedText text={why[useSetting('language')]} />
      </div>
    </section>
  );
}

export function PointPage(): ReactElement {
  const text = useGrammarText();
  const when = useWhen();
  const language = useSetting('language');
  const navigate = useNavigate();
  const { id = '' } = useParams();
  const { data: point, error, refetch } = useEndpoint('GET /api/app/grammar/:id', { params: { id } });
  useTitle(point?.name[language] ?? text('title'));
  if (!point && !error) return <Loading />;
  if (!point) {
    return (
      <Message mood="think" title={text('title')}>
        <ErrorNote error={error} onRetry={() => void refetch()} />
        <ButtonLink to={GRAMMAR_PATH}>{text('allPoints')}</ButtonLink>
      </Message>
    );
  }
  return (
    <Panel className={styles.point}>
      <header>
        <p>
          <Link to={GRAMMAR_PATH}>{text('title')}</Link> · {text('number', { number: point.number })}
          {point.dueInDays !== null && ` · ${text('returns', { when: when(point.dueInDays) })}`}
        </p>
        <h1>
          <span lang="ko">
            {point.pattern.split(/(?<=, )/).map((part) => (
              <span key={part}>{part}</span>
            ))}
          </span>{' '}
          {point.name[language]}
        </h1>
      </header>
      <p className={styles.explanation}>
        <MixedText text={point.explanation[language]} />
      </p>
      <Mistake {...point.mistake} />
      <section className={styles.stack}>
        <h2>
          {text('sentences')} <small>{text('tap')}</small>
        </h2>
        <ul className={styles.sentences}>
          {point.sentences.map((sentence) => (
            <li key={sentence.korean}>
              <Sentence korean={sentence.korean} translation={sentence[language]} />
            </li>
          ))}
        </ul>
      </section>
      {point.contrasts.length > 0 && (
        <section className={styles.stack}>
          <h2>{text('contrasts')}</h2>
          <div className={styles.tiles}>
            {point.contrasts.map((contrast) => (
              <PointTile key={contrast.id} point={contrast} />
            ))}
          </div>
        </section>
      )}
      <VoiceCheck />
      <footer>
        <NextButton onClick={() => void navigate(practicePath(id))}>{text('practise')}</NextButton>
      </footer>
    </Panel>
  );
}
