import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { useNavigate } from 'react-router';
import type { DuelSnapshot } from '../../../api/duel-socket.ts';
import { call } from '../../api/client.ts';
import { useSetting } from '../../settings/settings.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNote, Message } from '../../ui/states.tsx';
import { CopyLink } from '../copy-link.tsx';
import { useSettingsLine } from '../format.ts';
import { DUEL_PLACES } from '../places.ts';
import { useDuelText } from '../text.ts';
import styles from './lobby.module.css';
import { useLobbyText } from './text.ts';

function OpenInvitation({
  id,
  code,
  expiresInMs,
}: {
  id: string;
  code: string;
  expiresInMs: number;
}): ReactElement {
  const text = useLobbyText();
  const expiry = useMemo(() => new Date(Date.now() + expiresInMs), [expiresInMs]);
  const time = expiry.toLocaleTimeString(useSetting('language'), { timeStyle: 'short' });
  return (
    <>
      <p>{text('giveCode')}</p>
      <strong className={styles.code} data-testid="duel-code">
        {code}
      </strong>
      <CopyLink label={text('inviteLink')} path={DUEL_PLACES.invitation(code)} />
      <CopyLink label={text('watchLink')} path={DUEL_PLACES.duel(id)} />
      <p>{text('startsAlone', { time })}</p>
    </>
  );
}

/** A duel that has not begun: an open invitation, or a player still on their way. */
export function WaitingRoom({ room, problem }: { room: DuelSnapshot; problem: ReactNode }): ReactElement {
  const text = useLobbyText();
  const navigate = useNavigate();
  const { id, seat, players, expiresInMs } = room;
  const code = players[1] === null ? room.code : null;
  const leave = useMutation({
    mutationFn: async () => seat !== null && call('DELETE /api/app/duels/current'),
    onSuccess: () => navigate(DUEL_PLACES.lobby, { replace: true }),
  });
  return (
    <Message mood={code ? 'happy' : 'think'} title={text(code ? 'inviting' : 'gathering')}>
      <strong>{useSettingsLine(room.settings)}</strong>
      {code && <OpenInvitation id={id} code={code} expiresInMs={expiresInMs ?? 0} />}
      {leave.error ? <ErrorNote error={leave.error} /> : problem}
      <Button disabled={leave.isPending} onClick={() => leave.mutate()}>
        {useDuelText()('cancel')}
      </Button>
    </Message>
  );
}
