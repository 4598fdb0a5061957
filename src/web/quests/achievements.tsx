import books from 'emoji:books';
import crown from 'emoji:crown';
import cap from 'emoji:graduation-cap';
import headphone from 'emoji:headphone';
import keyboard from 'emoji:keyboard';
import puzzle from 'emoji:puzzle-piece';
import scroll from 'emoji:scroll';
import calendar from 'emoji:spiral-calendar';
import type { ReactElement } from 'react';
import type { AchievementView } from '../../api/quests.ts';
import { sum } from '../../rules/lists.ts';
import type { Measure } from '../../rules/quests/achievements.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { playCue } from '../audio/sound.ts';
import { Changes } from '../character/changes.tsx';
import { useSetting } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { Emoji } from '../ui/emoji.tsx';
import { Meter } from '../ui/meter.tsx';
import { ErrorNote } from '../ui/states.tsx';
import styles from './quests.module.css';
import { useQuestText } from './text.ts';

const ICONS: Readonly<Record<Measure, string>> = {
  words: books,
  heard: headphone,
  grammar: puzzle,
  lessons: cap,
  speed: keyboard,
  days: calendar,
  bosses: crown,
  chapters: scroll,
};

export const isDue = ({ value, goal, isCollected }: AchievementView): boolean =>
  value === goal && !isCollected;

export function Achievements({ achievements }: { achievements: readonly AchievementView[] }): ReactElement {
  const text = useQuestText();
  const language = useSetting('language');
  const collect = useAction(() => call('POST /api/app/achievements/collect'), {
    onDone: () => playCue('coins'),
  });
  const due = sum(achievements.filter(isDue).map(({ gold }) => gold));
  const earned = achievements.filter(({ value, goal }) => value === goal).length;
  return (
    <>
      <div className={styles.tally}>
        <h2>{text('earned', { earned, total: achievements.length })}</h2>
        <Changes gold={due || collect.reply?.gold || 0} />
        {due > 0 && (
          <Button tone="primary" pending={collect.isPending} onClick={() => collect.run()}>
            {text('collect')}
          </Button>
        )}
      </div>
      {collect.error && <ErrorNote error={collect.error} onRetry={collect.retry} />}
      <ul className={styles.medals}>
        {achievements.map(({ key, title, measure, value, goal, gold, isCollected }) => (
          <li key={key} data-reached={value === goal}>
            <Emoji src={ICONS[measure]} size={44} />
            <div>
              <strong>{title[language]}</strong>
              <small>
                {text(`${measure}Goal`)} · {value}/{goal}
              </small>
              {value < goal && <Meter label={title[language]} value={value} max={goal} />}
            </div>
            <small>{isCollected ? text('collected') : <Changes gold={gold} />}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
