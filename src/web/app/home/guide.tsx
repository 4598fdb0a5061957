import { type ReactElement, useState } from 'react';
import { useEndpoint } from '../../api/queries.ts';
import { Mascot } from '../../art/mascot/mascot.tsx';
import { defineText } from '../../i18n/text.ts';
import { COURSE } from '../../learning/lessons/course.ts';
import { NextStep } from './next-step/next-step.tsx';
import { WaitingLink } from '../../quests/waiting-link.tsx';
import { classes } from '../../ui/classes.ts';
import { CloseButton } from '../../ui/close-button.tsx';
import { readStored, writeStored } from '../../state/storage.ts';
import styles from './guide.module.css';

const GREETED_KEY = 'greeted';

const useText = defineText('home', {
  title: { en: 'Type Korean, and make the words stick', fr: 'Tapez le coréen, retenez ses mots' },
  pitch: {
    en: 'Type the words before they land, on your own keyboard. What you learn lifts the map’s fog.',
    fr: 'Tapez les mots avant qu’ils ne touchent le sol, avec votre clavier habituel. Vos progrès dissipent la brume.',
  },
});

/** Tells a newcomer what the game is, until they begin or close it. */
function Greeting(): ReactElement | null {
  const text = useText();
  const [wasGreeted, setGreeted] = useState(() => readStored(GREETED_KEY) === true);
  const isNewcomer = useEndpoint(COURSE).data?.isNewcomer;
  if (wasGreeted || !isNewcomer) return null;
  const close = (): void => {
    writeStored(GREETED_KEY, true);
    setGreeted(true);
  };
  return (
    <section className={styles.greeting}>
      <Mascot mood="happy" className={styles.mascot} />
      <div>
        <h2>{text('title')}</h2>
        <p>{text('pitch')}</p>
      </div>
      <CloseButton className={styles.close} onClick={close} />
    </section>
  );
}

/** The card over the map that says what to do next. */
export function Guide({ className }: { className?: string }): ReactElement {
  const isNewcomer = useEndpoint(COURSE).data?.isNewcomer;
  return (
    <div className={classes(styles.guide, className)}>
      <Greeting />
      <NextStep />
      {isNewcomer === false && <WaitingLink />}
    </div>
  );
}
