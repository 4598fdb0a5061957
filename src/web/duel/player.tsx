import magpie from 'emoji:blackbird';
import dragon from 'emoji:dragon-face';
import eagle from 'emoji:eagle';
import fox from 'emoji:fox';
import rabbit from 'emoji:rabbit-face';
import tiger from 'emoji:tiger-face';
import wolf from 'emoji:wolf';
import type { ReactElement } from 'react';
import type { Duellist } from '../../api/duel.ts';
import type { BotLevel } from '../../rules/duel/bots.ts';
import { Emoji } from '../ui/emoji.tsx';
import styles from './player.module.css';
import { useDuelText } from './text.ts';

/** Each bot is called by its animal's Korean name. */
export const BOT_LOOKS: Readonly<Record<BotLevel, { name: string; face: string }>> = {
  tutor: { name: 'Horangi', face: tiger },
  beginner: { name: 'Tokki', face: rabbit },
  apprentice: { name: 'Kkachi', face: magpie },
  adept: { name: 'Yeou', face: fox },
  master: { name: 'Yong', face: dragon },
  champion: { name: 'Neukdae', face: wolf },
  legend: { name: 'Doksuri', face: eagle },
};

export function nameOf({ name, bot }: Duellist): string {
  return bot ? BOT_LOOKS[bot].name : (name ?? useDuelText.now('departed'));
}

export function Avatar({ player }: { player: Duellist }): ReactElement {
  return (
    <span className={styles.avatar} aria-hidden="true">
      {player.bot ? <Emoji src={BOT_LOOKS[player.bot].face} /> : [...nameOf(player)][0]}
    </span>
  );
}

export function BotBadge(): ReactElement {
  return <span className={styles.bot}>{useDuelText()('bot')}</span>;
}

/** Who someone is: their face, their name, and their rating or the fact that they are a bot. */
export function PlayerTag({ player }: { player: Duellist }): ReactElement {
  const text = useDuelText();
  const { bot, rating } = player;
  return (
    <span className={styles.tag}>
      <Avatar player={player} />
      <span className={styles.words}>
        <strong>{nameOf(player)}</strong>
        {bot && (
          <small>
            <BotBadge /> {text(bot)}
          </small>
        )}
        {rating !== null && <small>{text('rated', { rating })}</small>}
      </span>
    </span>
  );
}
