import { type ReactElement, useState } from 'react';
import type { Character } from '../../api/character.ts';
import { QUICK_MONSTERS, MONSTERS_BY_KEY } from '../../content/monsters/index.ts';
import { ATTACK_TYPES, type AttackType, type MonsterKey } from '../../rules/combat/monster.ts';
import type { Odds } from '../../rules/combat/odds.ts';
import { ATTACK_STAT, bestAttackType, damageOf, powersOf } from '../../rules/combat/powers.ts';
import { FIGHT_ENDURANCE, ODDS_FIGHTS } from '../../rules/combat/tuning.ts';
import { MonsterArt } from '../art/monsters/monster-art.tsx';
import { STAT_ICONS } from '../character/icons.ts';
import { WithHero } from '../character/with-hero.tsx';
import { useCommonText } from '../i18n/common.ts';
import { useSetting } from '../state/settings.ts';
import { Choices } from '../ui/choices.tsx';
import { Emoji } from '../ui/emoji.tsx';
import { ErrorNote } from '../ui/states.tsx';
import styles from './bestiary.module.css';
import { Challenge } from './challenge.tsx';
import { FightDialog } from './fight/fight-dialog.tsx';
import { MonsterCard } from './monster-card.tsx';
import { NextSteps } from './next-steps.tsx';
import { outlookOf, suggestMonster, useOddsTable, winPercent } from './odds-table.ts';
import { useCombatText } from './text.ts';
import { useFight } from './use-fight.ts';

interface Props {
  /** The monsters on offer, as in a lair. Without it, all of them. */
  among?: readonly MonsterKey[];
}

function OddsTag({ odds }: { odds: Odds }): ReactElement {
  return (
    <span className={styles.odds} data-outlook={outlookOf(odds)}>
      {useCommonText()('percent', { value: winPercent(odds) })}
      <span className="visually-hidden"> {useCombatText()('toWin')}</span>
    </span>
  );
}

function Hunt({ hero, among }: Props & { hero: Character }): ReactElement {
  const text = useCombatText();
  const language = useSetting('language');
  const oddsTable = useOddsTable(hero);
  const [chosenAttack, setAttack] = useState<AttackType>();
  const attackType = chosenAttack ?? bestAttackType(hero.stats);
  const roster = among?.map((key) => MONSTERS_BY_KEY[key]) ?? QUICK_MONSTERS;
  const [monsterKey, setMonsterKey] = useState(() =>
    suggestMonster(roster, oddsTable, attackType, hero.level),
  );
  const { fight, isPending, error, start, retry, reveal, close } = useFight(hero);
  const monster = MONSTERS_BY_KEY[monsterKey];
  const odds = oddsTable[monsterKey];
  const powers = powersOf(hero.stats);
  // `Challenge` explains a lack of endurance better than the error does.
  const isErrorExplained = !retry && hero.enduranceCurrent < FIGHT_ENDURANCE;

  return (
    <div className={styles.bestiary}>
      <div className={styles.roster}>
        <Choices
          look="cards"
          legend={text('opponent')}
          value={monsterKey}
          onChange={setMonsterKey}
          choices={roster.map(({ key, names }) => ({
            value: key,
            label: names[language],
            picture: <MonsterArt monster={key} />,
            detail: <OddsTag odds={oddsTable[key][attackType]} />,
          }))}
        />
      </div>
      <MonsterCard monster={monster} heroLevel={hero.level} />
      <Choices
        look="cards"
        legend={text('attackType')}
        help={text('oddsHelp', { fights: ODDS_FIGHTS })}
        value={attackType}
        onChange={setAttack}
        choices={ATTACK_TYPES.map((type) => ({
          value: type,
          label: text(type),
          picture: <Emoji src={STAT_ICONS[ATTACK_STAT[type]]} size={34} />,
          detail: (
            <>
              <OddsTag odds={odds[type]} />{' '}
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
            odds={oddsTable[fight.monsterKey][fight.attackType]}
            onAgain={() => start({ monsterId: fight.monsterId, attackType: fight.attackType })}
            onLeave={close}
          />
        </FightDialog>
      )}
    </div>
  );
}

/** The monsters, the odds against them and the fight itself. It loads what it needs, and fits its panel. */
export function Bestiary(props: Props): ReactElement {
  return <WithHero>{(hero) => <Hunt hero={hero} {...props} />}</WithHero>;
}
