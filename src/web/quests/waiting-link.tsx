import scroll from 'emoji:scroll';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useEndpoint } from '../api/queries.ts';
import { defineText } from '../i18n/text.ts';
import { Emoji } from '../ui/emoji.tsx';
import styles from './links.module.css';
import { QUESTS_PATH } from '../world/paths.ts';

const useText = defineText('waiting-quests', {
  waiting_one: { en: '{{count}} quest is waiting in town', fr: '{{count}} quête vous attend en ville' },
  waiting_other: {
    en: '{{count}} quests are waiting in town',
    fr: '{{count}} quêtes vous attendent en ville',
  },
});

export function WaitingLink(): ReactElement | null {
  const text = useText();
  const count = useEndpoint('GET /api/app/quests/waiting').data?.count;
  if (!count) return null;
  return (
    <Link to={QUESTS_PATH} className={styles.waiting}>
      <Emoji src={scroll} size={20} /> {text('waiting', { count })}
    </Link>
  );
}
