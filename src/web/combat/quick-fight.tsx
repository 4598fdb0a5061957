import { type ReactElement, useState } from 'react';
import type { Character } from '../../api/character.ts';
import { bonusOf } from '../../content/gear/index.ts';
import type { MonsterEntry } from '../../content/monsters/index.ts';
import { ATTACK_TYPES, type AttackType } from '../../rules/combat/monster.ts';
import { ATTACK_STAT, bestAttackType, damageOf, powersOf } from '../../rules/combat/powers.ts';
import { FIGHT_ENDURANCE } from '../../rules/combat/tuning.ts';
import { STAT_ICONS } from '../character/icons.ts';
import { useCommonText } from '../i18n/common.ts';
import { Choices } from '../ui/choices.tsx';
import { Emoji } from '../ui/emoji.tsx';
import { ErrorNote } from '../ui/states.tsx';
import { Challenge } from './challenge.tsx';
import { FightDialog } from './fight/fight-dialog.tsx';
import { NextSteps } from './next-steps.tsx';
import { outlookOf, useOdds, winPercent } from './odds.ts';
import styles from './quick-fight.module.css';
import { useCombatText } from './text.ts';
import { useFight } from './use-fight.ts';

/** The fight with no typing: a choice of attack, the odds of each, and the fight itself. */
export function QuickFight({ hero, monster }: { hero: Character; monster: MonsterEntry }): ReactElement {
  const text = useCombatText();
  const common = useCommonText();
  const odds = useOdds(hero, monster);
  const [chosenAttack, setAttack] = useState<AttackType>();
  const bonus = bonusOf(hero.gear);
  const attackType = chosenAttack ?? bestAttackType(hero.stats, bonus);
  const { fight, isPending, error, start, retry, reveal, close } = useFight(hero);
  const powers = powersOf(hero.stats, bonus);
  // `Challenge` explains a lack of endurance better than the error does.
  const isErrorExplained = !retry && hero.enduranceCurrent < FIGHT_ENDURANCE;

  return (
    <>
      <Choices
        look="cards"
        legend={text('attackType')}
        help={text('oddsHelp')}
        value={attackType}
        onChange={setAttack}
        choices={ATTACK_TYPES.map((type) => ({
          value: type,
          label: text(type),
          picture: <Emoji src={STAT_ICONS[ATTACK_STAT[type]]} size={34} />,
          detail: (
            <>
              <span className={styles.odds} data-outlook={outlookOf(odds[type])}>
                {common('percent', { value: winPercent(odds[type]) })}
                <span className="visually-hidden"> {text('toWin')}</span>
              </span>{' '}
              <span className={styles.damage}>
                {text('damage', { count: damageOf(powers[type], monster.defense) })}
              </span>
            </>
          ),
        }))}
      />
      {error && !isErrorExplained && <ErrorNote error={error} onRetry={retry} />}
      <Challenge
        hero={hero}
        monster={monster}
        attackType={attackType}
        odds={odds[attackType]}
        isPending={isPending}
        onFight={() => start({ monsterId: monster.id, attackType })}
      />
      {fight && (
        <FightDialog fight={fight} heroName={hero.name} onEnd={reveal} onClose={close}>
          <NextSteps
            fight={fight}
            odds={odds[fight.attackType]}
            onAgain={() => start({ monsterId: fight.monsterId, attackType: fight.attackType })}
            onLeave={close}
          />
        </FightDialog>
      )}
    </>
  );
}
