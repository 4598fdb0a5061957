import type { ReactElement } from 'react';
import type { DuelSnapshot } from '../../../api/duel-socket.ts';
import { opponentOf } from '../../../rules/duel/plan.ts';
import { Button } from '../../ui/button.tsx';
import type { LiveDuel } from '../live/live-duel.ts';
import { nameOf } from '../player.tsx';
import styles from './ended.module.css';
import { useEndText } from './text.ts';

export function RematchOffer({ room, live }: { room: DuelSnapshot; live: LiveDuel }): ReactElement | null {
  const text = useEndText();
  const { seat, players, rematch } = room;
  const opponent = seat !== null && players[opponentOf(seat)];
  if (!opponent) return null;
  const isOffered = rematch.answers[seat] === true;
  const theirs = opponent.bot ? null : rematch.answers[opponentOf(seat)];
  const isWaiting = isOffered && !opponent.bot;
  const news = theirs === null ? isWaiting && 'waiting' : theirs ? 'asked' : 'declined';
  return (
    <>
      <p className={styles.news} role="status">
        {news && text(news, { name: nameOf(opponent) })}
      </p>
      <Button
        tone={isWaiting ? 'plain' : 'primary'}
        size="large"
        disabled={theirs === false}
        onClick={() => live.answerRematch(!isWaiting)}
      >
        {text(isWaiting ? 'withdraw' : theirs ? 'accept' : 'rematch')}
      </Button>
    </>
  );
}
