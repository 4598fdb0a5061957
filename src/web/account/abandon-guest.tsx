import type { ReactElement } from 'react';
import { lockout } from '../api/client.ts';
import { HeroPortrait } from '../art/hero/portrait.tsx';
import { useHero } from '../character/use-hero.ts';
import { useCommonText } from '../i18n/common.ts';
import { ButtonLink } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/confirm-dialog.tsx';
import styles from './account.module.css';
import { ACCOUNT_PATH } from './paths.ts';
import { useAccountText } from './text.ts';
import { usePlayerStatus } from './use-status.ts';

interface Props {
  onConfirm: () => void;
  onCancel: () => void;
}

/** Shows the guest who is about to be signed out, and how they can come back. */
export default function AbandonGuest({ onConfirm, onCancel }: Props): ReactElement {
  const text = useAccountText();
  const common = useCommonText();
  const { hero } = useHero();
  const canReturn = usePlayerStatus()?.canReturn;
  return (
    <ConfirmDialog
      title={text('abandonTitle')}
      confirm={text('abandon')}
      action={{ run: onConfirm }}
      onClose={onCancel}
    >
      {hero && (
        <div className={styles.stake}>
          <HeroPortrait hero={hero} level={hero.level} className={styles.portrait} />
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
      <p>{text(canReturn ? 'abandonPupil' : 'abandonPitch')}</p>
      {!lockout.get() && (
        <ButtonLink tone="teal" to={ACCOUNT_PATH} onClick={onCancel}>
          {text('keepFirst')}
        </ButtonLink>
      )}
    </ConfirmDialog>
  );
}
