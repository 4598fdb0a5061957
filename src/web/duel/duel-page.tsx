import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { Navigate, useParams } from 'react-router';
import { RETURN_MS } from '../../api/duel-socket.ts';
import { useEndpoint } from '../api/queries.ts';
import { ApiError } from '../api/request.ts';
import { useTitle } from '../shell/use-title.ts';
import { loadKoreanGlyphs } from '../typhoon/field/fonts.ts';
import { ErrorNote, Loading, Note } from '../ui/states.tsx';
import { useSelected } from '../ui/store.ts';
import { Arena } from './arena/arena.tsx';
import { Spectator } from './arena/spectator.tsx';
import { useArenaText } from './arena/text.ts';
import { Closed } from './closed.tsx';
import { Ended } from './end/ended.tsx';
import { RematchOffer } from './end/rematch.tsx';
import { LiveDuel } from './live/live-duel.ts';
import { WaitingRoom } from './lobby/waiting-room.tsx';
import { DUEL_PLACES } from './places.ts';
import { useDuelText } from './text.ts';

/** Long enough to see what decided the duel, and for keys still in flight not to press anything. */
const LAST_LOOK_MS = 1800;

/** A duel whose room has gone: it is over, or was cut. */
function StoredDuel({ id, refusal }: { id: string; refusal?: ApiError }): ReactElement {
  const { data, error, refetch } = useEndpoint('GET /api/app/duels/:id', { params: { id } });
  if (data?.status === 'over') return <Ended duel={data} />;
  if (data?.status === 'cut') return <Closed reason="cut" />;
  if (data) return <ErrorNote error={refusal} onRetry={() => location.reload()} />;
  if (error instanceof ApiError && !error.isTemporary) return <Closed reason="unknown" />;
  return error ? <ErrorNote error={error} onRetry={() => void refetch()} /> : <Loading />;
}

function useHasLooked(isOver: boolean): boolean {
  const [hasLooked, setHasLooked] = useState(false);
  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => setHasLooked(true), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [isOver]);
  return hasLooked;
}

/** One duel at its own address, which a player reloads and a spectator is sent. */
export function DuelPage(): ReactElement {
  const { id = '' } = useParams();
  const text = useArenaText();
  const live = useMemo(() => new LiveDuel(id), [id]);
  const { room, play, droppedAt, closure } = useSelected(live.state, (state) => state);
  const end = play?.feed.view.end;
  const hasLooked = useHasLooked(Boolean(end));
  useTitle(useDuelText()('duel'));
  useEffect(() => {
    live.open();
    return () => live.close();
  }, [live]);
  useEffect(() => {
    if (play) void loadKoreanGlyphs(play.feed.plan.runs[0].items);
  }, [play]);

  if (room?.rematch.duelId) return <Navigate to={DUEL_PLACES.duel(room.rematch.duelId)} replace />;
  if (closure && !room?.results) {
    if (closure instanceof ApiError) {
      return closure.code === 'too_many_spectators' ? (
        <Closed reason="tooManySpectators" />
      ) : (
        <StoredDuel id={id} refusal={closure} />
      );
    }
    return closure === 'finished' ? (
      <StoredDuel id={id} />
    ) : (
      <Closed reason={closure} onReturn={() => live.open()} />
    );
  }
  const trouble = droppedAt !== null && <Note tone="error">{text('stillTrying')}</Note>;
  if (!room) return trouble || <Loading />;
  const [host, guest] = room.players;
  if (!play || !guest) return <WaitingRoom room={room} problem={trouble} />;

  const players = [host, guest] as const;
  const { feed, duelist } = play;
  const gaveUp = duelist && end?.outcome.loss === 'forfeit' && end.outcome.winner !== duelist.seat;
  if (end && (hasLooked || gaveUp || room.phase === 'over')) {
    const duel = { ...room, players, plan: feed.plan, outcome: end.outcome, durationMs: end.at };
    const canRematch = room.seat !== null && room.results && !closure;
    return <Ended duel={duel} rematch={canRematch && <RematchOffer room={room} live={live} />} />;
  }
  const { attendance } = room;
  if (!duelist) return <Spectator {...{ feed, players, attendance }} isDropped={droppedAt !== null} />;
  const returnBy = droppedAt === null ? null : droppedAt + RETURN_MS;
  return <Arena {...{ duelist, players, attendance, returnBy }} />;
}
