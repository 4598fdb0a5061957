import warning from 'emoji:warning';
import { type ReactElement, useMemo } from 'react';
import type { Character } from '../../api/character.ts';
import { bonusOf } from '../../content/gear/index.ts';
import type { MonsterEntry } from '../../content/monsters/index.ts';
import { msUntilEndurance } from '../../rules/character/endurance.ts';
import { manaForEndurance } from '../../rules/character/inn.ts';
import { costOfDefeat } from '../../rules/combat/aftermath.ts';
import type { AttackType } from '../../rules/combat/monster.ts';
import { type Odds, oddsOf } from '../../rules/combat/odds.ts';
import { FIGHT_ENDURANCE } from '../../rules/combat/tuning.ts';
import { RESOURCE_ICONS } from '../character/icons.ts';
import { HERO_PATHS } from '../character/paths.ts';
import { useHeroText } from '../character/text.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { formatWait } from '../ui/duration.ts';
import { Emoji } from '../ui/emoji.tsx';
import styles from './quick-fight.module.css';
import { outlookOf, winPercent } from './odds.ts';
import { useCombatText } from './text.ts';

interface Props {
  hero: Character;
  monster: MonsterEntry;
  attackType: AttackType;
  odds: Odds;
  isPending: boolean;
  onFight: () => void;
}

export function TooTired({ hero }: { hero: Character }): ReactElement {
  const text = useCombatText();
  const heroText = useHeroText();
  const price = manaForEndurance(hero, FIGHT_ENDURANCE);
  const wait = formatWait(msUntilEndurance(hero, FIGHT_ENDURANCE), 'second');
  const canPay = hero.mana >= price;
  return (
    <div className={styles.challenge} data-warning>
      <p>
        <Emoji src={RESOURCE_ICONS.endurance} size={28} />
        <span>
          <strong role="alert">{text('tired', { cost: FIGHT_ENDURANCE })}</strong>{' '}
          {text('remedy', { wait, price, mana: hero.mana })}
        </span>
      </p>
      <ButtonLink tone="primary" to={canPay ? HERO_PATHS.inn : '/play'}>
        {heroText(canPay ? 'toInn' : 'toTyping')}
      </ButtonLink>
    </div>
  );
}

/** What to expect of the fight and the button that starts it, or what to do when it cannot start. */
export function Challenge({ hero, monster, attackType, odds, isPending, onFight }: Props): ReactElement {
  const text = useCombatText();
  const heroText = useHeroText();
  const { hpMax, stats, gear } = hero;
  const rested = useMemo(
    () => oddsOf({ hero: { hpCurrent: hpMax, stats }, bonus: bonusOf(gear), monster, attackType }),
    [hpMax, stats, gear, monster, attackType],
  );
  if (hero.enduranceCurrent < FIGHT_ENDURANCE) return <TooTired hero={hero} />;

  const isRash = outlookOf(odds) === 'bad';
  const wouldRestHelp = isRash && outlookOf(rested) !== 'bad';
  const stake = costOfDefeat(hero);
  return (
    <div className={styles.challenge} data-warning={isRash || undefined}>
      <p role="status">
        {isRash ? (
          <>
            <Emoji src={warning} size={28} />
            <span>
              <strong>{text('likelyDefeat')}</strong>{' '}
              {text(stake.gold > 0 ? 'stakeWithGold' : 'stake', { ...stake })}{' '}
              {wouldRestHelp && text('ifRested', { percent: winPercent(rested) })}
            </span>
          </>
        ) : (
          text('forecast', { count: odds.rounds, hp: odds.hpLost })
        )}
      </p>
      {wouldRestHelp && (
        <ButtonLink tone="teal" size="small" to={HERO_PATHS.inn}>
          {heroText('toInn')}
        </ButtonLink>
      )}
      <Button
        tone={isRash ? 'plain' : 'primary'}
        size={isRash ? 'small' : 'large'}
        pending={isPending}
        onClick={onFight}
      >
        {text(isRash ? 'fightAnyway' : 'fight')}
        {!isRash && (
          <span className={styles.cost}>
            <Emoji src={RESOURCE_ICONS.endurance} size={18} />−{FIGHT_ENDURANCE}
            <span className="visually-hidden"> {heroText('endurance')}</span>
          </span>
        )}
      </Button>
    </div>
  );
}
