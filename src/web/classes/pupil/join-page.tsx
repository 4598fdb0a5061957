import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useLocation, useParams } from 'react-router';
import { call } from '../../api/client.ts';
import { useTitle } from '../../shell/use-title.ts';
import { Button } from '../../ui/button.tsx';
import { Loading, Message } from '../../ui/states.tsx';
import { CodeForm } from '../line-form.tsx';
import { useClassText } from '../text.ts';
import { AlreadyIn, Newcomer, Returning } from './doors.tsx';
import styles from './join.module.css';
import { usePupilText } from './text.ts';

const DOOR = 'POST /api/app/classes/door';

/** From the address, as a QR code gives it, or from the form on the page before. */
function useGivenCode(): string {
  const { code } = useParams();
  const state: unknown = useLocation().state;
  return code ?? (typeof state === 'string' ? state : '');
}

export default function JoinPage(): ReactElement {
  const text = useClassText();
  const pupilText = usePupilText();
  const [{ code, tries }, setTyped] = useState({ code: useGivenCode(), tries: 0 });
  const {
    data: door,
    error,
    isLoading,
  } = useQuery({
    queryKey: [DOOR, code, tries],
    queryFn: () => call(DOOR, { body: { code } }),
    enabled: code !== '',
    // Each reading of a wrong code counts as a guess.
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    gcTime: 0,
  });
  const tryCode = (typed: string): void => setTyped({ code: typed, tries: tries + 1 });
  useTitle(text('join'));

  if (isLoading && tries === 0) return <Loading />;
  if (door) {
    const View = door.kind === 'return' ? Returning : door.firstName === null ? Newcomer : AlreadyIn;
    return (
      <div className={styles.page}>
        <View door={door} code={code}>
          <Button size="small" onClick={() => tryCode('')}>
            {pupilText('otherCode')}
          </Button>
        </View>
      </div>
    );
  }
  return (
    <div className={styles.page}>
      <Message mood={error ? 'think' : 'happy'} title={text('join')}>
        <p>{text('joinHelp')}</p>
        <CodeForm autoFocus initial={code} answer={{ error, isPending: isLoading, mutate: tryCode }} />
      </Message>
    </div>
  );
}
