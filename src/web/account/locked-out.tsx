import { type ReactElement, useEffect } from 'react';
import { useLocation } from 'react-router';
import { currentPlayer, type Lockout } from '../api/client.ts';
import { useCommonText } from '../i18n/common.ts';
import { useTitle } from '../shell/use-title.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Message } from '../ui/states.tsx';
import { signInPath } from './places.ts';
import { SignOut } from './sign-out.tsx';
import { switchPlayer } from './switch-player.ts';
import { useAccountText } from './text.ts';

/** Stands in for every page while the server refuses this browser's player. */
export default function LockedOut({ reason }: { reason: Lockout }): ReactElement {
  const text = useAccountText();
  const common = useCommonText();
  const { pathname, search } = useLocation();
  const title = text(`${reason}Title`);
  useTitle(title);
  useEffect(() => {
    // Another tab may only have been renewing the cookie.
    currentPlayer({ recheck: true }).then(
      () => location.reload(),
      () => undefined,
    );
  }, []);
  return (
    <Message mood={reason === 'suspended' ? 'sad' : 'sleep'} title={title}>
      <p role="alert">{text(reason)}</p>
      {reason === 'suspended' ? (
        <>
          <Button tone="primary" onClick={() => location.reload()}>
            {common('retry')}
          </Button>
          <SignOut label={text('signOut')} />
        </>
      ) : (
        <>
          <ButtonLink tone="primary" to={signInPath(pathname + search)}>
            {text('signIn')}
          </ButtonLink>
          <Button onClick={() => switchPlayer(pathname + search)}>{text('playAsGuest')}</Button>
        </>
      )}
    </Message>
  );
}
