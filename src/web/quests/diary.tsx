import type { ReactElement } from 'react';
import type { ChapterView } from '../../api/quests.ts';
import { LANDS_BY_KEY } from '../../content/monsters/index.ts';
import { useSetting } from '../state/settings.ts';
import { Emoji } from '../ui/emoji.tsx';
import { Ending } from './conversation.tsx';
import { FACES } from './faces.ts';
import { Lines } from './lines.tsx';
import styles from './quests.module.css';
import { useQuestText } from './text.ts';

/** The story so far, to read again. */
export function Diary({ chapters }: { chapters: readonly ChapterView[] }): ReactElement {
  const text = useQuestText();
  const language = useSetting('language');
  const latest = chapters.findLast(({ title }) => title);
  return (
    <div className={styles.diary}>
      {chapters.map((chapter, index) => {
        const { land, title, steps } = chapter;
        const name = `${text('chapter', { number: index + 1 })} · ${LANDS_BY_KEY[land].names[language]}`;
        if (!title)
          return (
            <p key={land}>
              {name} · {text('unreached')}
            </p>
          );
        return (
          <details key={land} open={chapter === latest}>
            <summary>
              {name} · <span lang="ko">{title.korean}</span> · {title[language]}
            </summary>
            {steps.map(({ id, giver, request, understood, ending }) => (
              <section key={id} className={styles.speech}>
                <h2>
                  <Emoji src={FACES[giver]} size={40} /> {text(giver)}
                </h2>
                <div className={styles.bubble}>
                  <Lines lines={understood?.request ?? request} />
                </div>
                {ending && <Ending ending={ending} />}
              </section>
            ))}
          </details>
        );
      })}
    </div>
  );
}
