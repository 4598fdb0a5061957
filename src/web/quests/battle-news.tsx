import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { QuestNews } from '../../api/quests.ts';
import { Changes } from '../character/changes.tsx';
import { Emoji } from '../ui/emoji.tsx';
import { FACES } from './faces.ts';
import styles from './links.module.css';
import { questPath } from './paths.ts';
import { useQuestText } from './text.ts';

/** What a won battle did for the quests, on its end screen. */
export function BattleNews({ news }: { news: readonly QuestNews[] }): ReactElement {
  const text = useQuestText();
  return (
    <>
      {news.map(({ id, giver, reward, attack }) => (
        <Link key={id} to={questPath(id)} className={styles.news} data-testid="quest-news">
          <Emoji src={FACES[giver]} size={36} />
          <strong>{text(reward ? 'fulfilled' : 'unfulfilled')}</strong>
          {reward ? <Changes {...reward} /> : attack && text(`${attack}Help`)}
        </Link>
      ))}
    </>
  );
}
