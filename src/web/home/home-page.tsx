import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { MODES } from '../../rules/typhoon/plan.ts';
import { useEndpoint } from '../api/queries.ts';
import { Mascot } from '../art/mascot/mascot.tsx';
import { ModeArt } from '../art/modes.tsx';
import { useCommonText } from '../i18n/common.ts';
import { defineText } from '../i18n/text.ts';
import { NextStep } from '../learning/lessons/next-step/next-step.tsx';
import { useTitle } from '../shell/use-title.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Panel } from '../ui/panel.tsx';
import styles from './home-page.module.css';

const PLACES = ['lessons', 'review', 'progress'] as const;

const useText = defineText('home', {
  title: { en: 'Type Korean, and make the words stick', fr: 'Tapez le coréen, retenez ses mots' },
  pitch: {
    en: 'Words are falling on the dojo: type them before they land. Your own keyboard is all you need.',
    fr: 'Les mots s’abattent sur le dojo : tapez-les avant qu’ils ne touchent le sol. Votre clavier habituel suffit.',
  },
  play: { en: 'Play', fr: 'Jouer' },
  lessons: { en: 'Lessons', fr: 'Leçons' },
  review: { en: 'Review', fr: 'Révision' },
  progress: { en: 'Progress', fr: 'Progrès' },
  best: { en: 'Best: {{score, number}}', fr: 'Record : {{score, number}}' },
});

export default function HomePage(): ReactElement {
  const text = useText();
  const common = useCommonText();
  const { data: bests = [] } = useEndpoint('GET /api/app/bests');
  useTitle();
  return (
    <div className={styles.page}>
      <Panel className={styles.welcome}>
        <div className={styles.greeter}>
          <p lang="ko">안녕하세요!</p>
          <Mascot mood="happy" />
        </div>
        <div className={styles.pitch}>
          <h1>{text('title')}</h1>
          <p>{text('pitch')}</p>
          <div className={styles.places}>
            <ButtonLink tone="teal" to="/play">
              {text('play')}
            </ButtonLink>
            {PLACES.map((place) => (
              <ButtonLink key={place} to={`/${place}`}>
                {text(place)}
              </ButtonLink>
            ))}
          </div>
        </div>
      </Panel>
      <NextStep />
      <ul className={styles.modes}>
        {MODES.map((mode) => {
          const score = Math.max(0, ...bests.filter((best) => best.mode === mode).map((best) => best.score));
          return (
            <li key={mode}>
              <Link to={`/play?mode=${mode}`}>
                <ModeArt mode={mode} />
                <div>
                  <h2>{common(mode)}</h2>
                  <p>{common(`${mode}Goal`)}</p>
                  {score > 0 && <strong>{text('best', { score })}</strong>}
                </div>
              </Link>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
