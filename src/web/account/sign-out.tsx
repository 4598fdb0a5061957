import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { changeSession } from '../api/client.ts';
import { ApiError } from '../api/request.ts';
import { sendWaitingResults } from '../typhoon/results/outbox.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNote } from '../ui/states.tsx';
import { AbandonGuest, wouldAbandonGuest } from './abandon-guest.tsx';
import { SIGN_IN_PATH } from './places.ts';
import { switchPlayer } from './switch-player.ts';

async function signOut(body: { everywhere?: boolean; abandonGuest?: boolean }, next: string): Promise<void> {
  await sendWaitingResults();
  await changeSession('POST /api/auth/logout', { body }).catch((error: unknown) => {
    // With no session this browser is signed out already, but others may not be.
    if (body.everywhere || !(error instanceof ApiError) || error.code !== 'no_session') throw error;
  });
  switchPlayer(next);
}

interface Props {
  label: string;
  everywhere?: boolean;
  tone?: 'teal';
  size?: 'small';
  /** The page that the next player sees. */
  next?: string;
}

export function SignOut({ label, everywhere, tone, size, next = SIGN_IN_PATH }: Props): ReactElement {
  const { mutate, error, isPending, reset } = useMutation({
    mutationFn: (body: Parameters<typeof signOut>[0]) => signOut(body, next),
  });
  return (
    <>
      <Button tone={tone} size={size} disabled={isPending} onClick={() => mutate({ everywhere })}>
        {label}
      </Button>
      {wouldAbandonGuest(error) ? (
        <AbandonGuest onCancel={reset} onConfirm={() => mutate({ everywhere, abandonGuest: true })} />
      ) : (
        error && <ErrorNote error={error} />
      )}
    </>
  );
}
