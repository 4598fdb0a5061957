import { useMutation } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Door } from '../../../api/classes.ts';
import { AbandonGuest, wouldAbandonGuest } from '../../account/abandon-guest.tsx';
import { SignOut } from '../../account/sign-out.tsx';
import { switchPlayer } from '../../account/switch-player.ts';
import { usePlayerStatus } from '../../account/use-status.ts';
import { call, changeSession } from '../../api/client.ts';
import { ApiError } from '../../api/request.ts';
import { useHero } from '../../character/use-hero.ts';
import { sendWaitingResults } from '../../typhoon/results/outbox.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { ErrorNote, Message, Note } from '../../ui/states.tsx';
import { useClassChange } from '../changes.ts';
import classStyles from '../classes.module.css';
import { LineForm } from '../line-form.tsx';
import { CLASSES_PATH, joinPath } from '../places.ts';
import styles from './join.module.css';
import { usePupilText } from './text.ts';

interface Props {
  door: Door;
  code: string;
  /** The way back to the code's field. */
  children: ReactNode;
}

/** A school's computer may still hold the pupil of the hour before. */
function SomeoneElse({ code }: { code: string }): ReactElement {
  return <SignOut label={usePupilText()('notMe')} size="small" next={joinPath(encodeURIComponent(code))} />;
}

export function Newcomer({ door, code, children }: Props): ReactElement {
  const text = usePupilText();
  const navigate = useNavigate();
  const status = usePlayerStatus();
  const { hero } = useHero();
  const isTaken = status && (status.hasProgress || status.inClass || status.signInName !== null);
  const join = useClassChange(
    (firstName: string) => call('POST /api/app/classes/join', { body: { code, firstName } }),
    () => navigate(CLASSES_PATH, { replace: true }),
  );
  return (
    <Message mood="cheer" title={text('welcome', { name: door.className })}>
      <p>
        {text('taughtBy', { name: door.teacherName })}{' '}
        {isTaken && hero && text('playingAs', { name: hero.name })}
      </p>
      <LineForm autoFocus label={text('yourFirstName')} action={text('enter')} answer={join} />
      {join.error instanceof ApiError && join.error.code === 'first_name_taken' && (
        <Note>{text('maybeYou')}</Note>
      )}
      <p className={classStyles.hint}>{text('seenByTeacher')}</p>
      <div className={styles.ways}>
        {isTaken && <SomeoneElse code={code} />}
        {children}
      </div>
    </Message>
  );
}

export function AlreadyIn({ door, code, children }: Props): ReactElement {
  const text = usePupilText();
  return (
    <Message mood="happy" title={text('hello', { name: door.firstName ?? '' })}>
      <p>{text('alreadyIn', { name: door.className })}</p>
      <ButtonLink tone="primary" to={CLASSES_PATH}>
        {text('toClass')}
      </ButtonLink>
      <div className={styles.ways}>
        <SomeoneElse code={code} />
        {children}
      </div>
    </Message>
  );
}

export function Returning({ door, code, children }: Props): ReactElement {
  const text = usePupilText();
  const { mutate, error, isPending, isSuccess, reset } = useMutation({
    async mutationFn(abandonGuest: boolean) {
      await sendWaitingResults();
      await changeSession('POST /api/app/classes/return', { body: { code, abandonGuest } });
      switchPlayer(CLASSES_PATH);
    },
  });
  return (
    <Message mood="cheer" title={text('hello', { name: door.firstName ?? '' })}>
      <p>{text('returning', { name: door.className })}</p>
      <Button
        autoFocus
        tone="primary"
        size="large"
        disabled={isPending || isSuccess}
        onClick={() => mutate(false)}
      >
        {text('itsMe')}
      </Button>
      {wouldAbandonGuest(error) ? (
        <AbandonGuest onCancel={reset} onConfirm={() => mutate(true)} />
      ) : (
        error && <ErrorNote error={error} />
      )}
      {children}
    </Message>
  );
}
