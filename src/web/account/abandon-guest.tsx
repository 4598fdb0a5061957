import type { ReactElement } from 'react';
import { lockout } from '../api/client.ts';
import { ApiError } from '../api/request.ts';
import { HeroPortrait } from '../art/hero/portrait.tsx';
import { Mascot } from '../art/mascot/mascot.tsx';
import { useHero } from '../character/use-hero.ts';
import { useCommonText } from '../i18n/common.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import styles from './account.module.css';
import { ACCOUNT_PATH } from './places.ts';
import { useAccountText } from './text.ts';
import { usePlayerStatus } from './use-status.ts';

export function wouldAbandonGuest(error: unknown): boolean {
  return error instanceof ApiError && error.code === 'guest_has_progress';
}

interface Props {
  onConfirm: () => void;
  onCancel: () => void;
  busy?: boolean;
}

/** Shows what would be lost with this browser's guest. */
export function AbandonGuest({ onConfirm, onCancel, busy }: Props): ReactElement {
  const text = useAccountText();
  const common = useCommonText();
  const { hero } = useHero();
  const isPupil = usePlayerStatus()?.inClass;
  return (
    <Dialog title={text('abandonTitle')} picture={<Mascot mood="sad" />} onClose={onCancel}>
      {hero && (
        <div className={styles.stake}>
          <HeroPortrait level={hero.level} className={styles.portrait} />
          <p>
            <strong>{hero.name}</strong>
            {common('level', { level: hero.level })}
            {(['xp', 'mana', 'gold'] as const).map(
              (held) =>
                hero[held] > 0 && ` · ${common(held)}\u00a0${common('number', { value: hero[held] })}`,
            )}
          </p>
        </div>
      )}
      <p>{text(isPupil ? 'abandonPupil' : 'abandonPitch')}</p>
      {!lockout.get() && (
        <ButtonLink tone="teal" to={ACCOUNT_PATH} onClick={onCancel}>
          {text('keepFirst')}
        </ButtonLink>
      )}
      <div className={styles.pair}>
        <Button onClick={onCancel}>{text('cancel')}</Button>
        <Button tone="primary" disabled={busy} onClick={onConfirm}>
          {text('abandon')}
        </Button>
      </div>
    </Dialog>
  );
}
