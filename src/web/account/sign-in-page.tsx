import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { Account } from '../../api/account.ts';
import { changeSession } from '../api/client.ts';
import { changeSettings } from '../settings/settings.ts';
import { AbandonGuest, wouldAbandonGuest } from './abandon-guest.tsx';
import { Doorway } from './doorway.tsx';
import { Field, Form, NameField, PasswordField, type Typed } from './form.tsx';
import { ACCOUNT_PATH } from './places.ts';
import { RecoveryCode } from './recovery-code.tsx';
import { forgetPlayer, switchPlayer } from './switch-player.ts';
import { useAccountText } from './text.ts';

type Attempt = Typed & { abandonGuest?: boolean };

function enter(isRecovering: boolean, body: Attempt): Promise<Account & { recoveryCode?: string }> {
  return changeSession(isRecovering ? 'POST /api/auth/recover' : 'POST /api/auth/login', { body });
}

export default function SignInPage(): ReactElement {
  const text = useAccountText();
  const [search] = useSearchParams();
  const [isRecovering, setRecovering] = useState(false);
  const play = ({ language }: Account): void => {
    // Or the language of this computer would replace the player's.
    changeSettings({ language });
    switchPlayer(search.get('next') ?? '/');
  };
  const entering = useMutation({
    mutationFn: (attempt: Attempt) => enter(isRecovering, attempt),
    onSuccess: (account) => (account.recoveryCode ? forgetPlayer() : play(account)),
  });
  const { data: account, variables: attempt, error, isPending, isSuccess, mutate, reset } = entering;
  const isWarning = wouldAbandonGuest(error);
  const toggle = (): void => {
    reset();
    setRecovering(!isRecovering);
  };
  return (
    <Doorway
      mood={isRecovering ? 'think' : 'cheer'}
      title={text(isRecovering ? 'recoverTitle' : 'signInTitle')}
      pitch={text(isRecovering ? 'recoverPitch' : 'signInPitch')}
      links={
        <>
          <button type="button" onClick={toggle}>
            {text(isRecovering ? 'backToSignIn' : 'forgot')}
          </button>
          <Link to="/join">{text('haveClassCode')}</Link>
          <Link to={ACCOUNT_PATH}>{text('noAccount')}</Link>
        </>
      }
    >
      <Form
        action={text(isRecovering ? 'recover' : 'signIn')}
        sending={{ mutate, isPending: isPending || isSuccess, error: isWarning ? null : error }}
        mismatch={isRecovering ? text('wrongCode') : undefined}
      >
        <NameField />
        {isRecovering ? (
          <>
            <Field
              name="recoveryCode"
              label={text('code')}
              autoComplete="off"
              autoCapitalize="characters"
              maxLength={100}
            />
            <PasswordField isNew label={text('newPassword')} />
          </>
        ) : (
          <PasswordField label={text('password')} />
        )}
      </Form>
      {isWarning && attempt && (
        <AbandonGuest onCancel={reset} onConfirm={() => mutate({ ...attempt, abandonGuest: true })} />
      )}
      {account?.recoveryCode && (
        <RecoveryCode
          name={account.signInName ?? ''}
          code={account.recoveryCode}
          replacesAnother
          onKept={() => play(account)}
        />
      )}
    </Doorway>
  );
}
