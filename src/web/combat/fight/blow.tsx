import type { ReactElement } from 'react';
import type { AttackType } from '../../../rules/combat/monster.ts';
import { StrikeArt } from '../../art/strikes.tsx';
import { STRIKE_ARTS } from '../attacks.ts';
import { useCombatText } from '../text.ts';
import styles from './blow.module.css';
import type { Beat } from './script.ts';

interface Props {
  beat: Beat;
  isCurrent: boolean;
  heroAttack: AttackType;
  monsterAttack: AttackType;
}

/** The projectile, impact and damage number of one beat. Decorative: the log says the same in words. */
export function Blow({ beat: { kind, damage }, isCurrent, heroAttack, monsterAttack }: Props): ReactElement {
  const text = useCombatText();
  const isByHero = kind === 'heroAttacks' || kind === 'monsterHurt' || kind === 'critical';
  const isMelee = (isByHero ? heroAttack : monsterAttack) === 'melee';
  const isFlying = isCurrent && !isMelee && (kind === 'heroAttacks' || kind === 'monsterAttacks');
  const strike = isByHero ? STRIKE_ARTS[heroAttack] : 'splash';
  return (
    <div className={styles.blow} data-target={isByHero ? 'monster' : 'hero'} aria-hidden="true">
      {isFlying && <StrikeArt kind={strike} className={styles.missile} />}
      {isCurrent && damage > 0 && <StrikeArt kind={strike} className={styles.impact} />}
      {(damage > 0 || kind === 'dodge') && (
        <p className={styles.number} data-kind={kind} data-current={isCurrent}>
          {kind === 'critical' && <small>{text('critical')}</small>}
          {kind === 'dodge' ? text('dodged') : `−${damage}`}
        </p>
      )}
    </div>
  );
}
