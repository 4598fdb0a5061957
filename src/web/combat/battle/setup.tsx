import shield from 'emoji:shield';
import crown from 'emoji:crown';
import warning from 'emoji:warning';
import type { ReactElement, ReactNode } from 'react';
import type { Character } from '../../../api/character.ts';
import type { MonsterEntry } from '../../../content/monsters/index.ts';
import { costOfDefeat } from '../../../rules/combat/aftermath.ts';
import { SPELL_IDS } from '../../../rules/combat/battle/spells.ts';
import { TRICKS } from '../../../rules/combat/battle/tricks/index.ts';
import { FROM_LEVEL, STRIKE } from '../../../rules/combat/battle/tuning.ts';
import { ATTACK_TYPES, type AttackType } from '../../../rules/combat/monster.ts';
import { FIGHT_ENDURANCE } from '../../../rules/combat/tuning.ts';
import { LandArt } from '../../art/lands/land-art.tsx';
import { MonsterArt } from '../../art/monsters/monster-art.tsx';
import { Changes } from '../../character/changes.tsx';
import { RESOURCE_ICONS } from '../../character/icons.ts';
import { HERO_PATHS } from '../../character/paths.ts';
import { useHeroText } from '../../character/text.ts';
import { useCommonText } from '../../i18n/common.ts';
import { PaceChoices, usePaceText } from '../../runs/setup/pace-choices.tsx';
import setupStyles from '../../runs/setup/setup.module.css';
import { useSetting } from '../../state/settings.ts';
import { BackToMap } from '../../ui/back-to-map.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Choices } from '../../ui/choices.tsx';
import { Emoji } from '../../ui/emoji.tsx';
import { Panel } from '../../ui/panel.tsx';
import { ErrorNote, Note } from '../../ui/states.tsx';
import { useEnterKey } from '../../ui/use-enter-key.ts';
import { iconOfAttack } from '../attacks.ts';
import { TooTired } from '../challenge.tsx';
import { useLockText } from '../lock-text.ts';
import { useCombatText } from '../text.ts';
import { useRoster } from '../use-roster.ts';
import { Quote } from './quote.tsx';
import styles from './screens.module.css';
import { SpellList } from './spell-list.tsx';
import { useBattleText } from './text.ts';
import { useSetup } from './use-setup.ts';

export function isHurt({ hpCurrent, hpMax }: Character): boolean {
  return hpCurrent * 2 < hpMax;
}

export function isTired({ enduranceCurrent }: Character): boolean {
  return enduranceCurrent < FIGHT_ENDURANCE;
}

function Fact({
  icon,
  name,
  children,
}: {
  icon: string;
  name: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <li>
      <Emoji src={icon} size={28} />
      <p>
        <strong>{name}</strong> {children}
      </p>
    </li>
  );
}

function Briefing({ hero, monster }: Pick<Props, 'hero' | 'monster'>): ReactElement {
  const text = useBattleText();
  const combatText = useCombatText();
  const heroText = useHeroText();
  const language = useSetting('language');
  const { weakness, tricks, phases, xpReward, goldMin, goldMax } = monster;
  const loss = costOfDefeat(hero);
  return (
    <div className={styles.briefing}>
      {monster.speech && <Quote line={monster.speech.entrance} />}
      <ul className={styles.facts}>
        <Fact
          icon={iconOfAttack(weakness)}
          name={text('weakTo', { attack: combatText(weakness).toLowerCase() })}
        >
          {text('weakHelp', { percent: STRIKE.weakness - 100 })}
        </Fact>
        {tricks.map((id) => (
          <Fact
            key={id}
            icon={warning}
            name={
              <>
                {text('trickName', { name: TRICKS[id].name[language] })}{' '}
                <span lang="ko">{TRICKS[id].korean}</span>
              </>
            }
          >
            {TRICKS[id].advice[language]}
          </Fact>
        ))}
        {phases ? (
          <Fact icon={crown} name={text('phases', { count: phases.length + 1 })}>
            {text('phasesHelp')}
          </Fact>
        ) : (
          monster.minLevel >= FROM_LEVEL.guards && (
            <Fact icon={shield} name={text('guards')}>
              {text('guardsHelp')}
            </Fact>
          )
        )}
      </ul>
      <dl className={styles.stakes}>
        <div>
          <dt>{text('ifWon')}</dt>
          <dd>
            {heroText('xpAmount', { amount: xpReward })},{' '}
            {heroText('goldAmount', { amount: `${goldMin}–${goldMax}` })}
          </dd>
        </div>
        <div>
          <dt>{text('ifLost')}</dt>
          <dd>
            {heroText('enduranceAmount', { amount: `−${loss.endurance}` })}
            {loss.gold > 0 && `, ${heroText('goldAmount', { amount: `−${loss.gold}` })}`}
          </dd>
        </div>
      </dl>
    </div>
  );
}

interface Props {
  hero: Character;
  monster: MonsterEntry;
  attack: AttackType;
  isStarting: boolean;
  /** Why the battle could not start. */
  problem: ReactNode;
  onAttack: (attack: AttackType) => void;
  onStart: () => void;
}

export function Setup({
  hero,
  monster,
  attack,
  isStarting,
  problem,
  onAttack,
  onStart,
}: Props): ReactElement {
  const text = useBattleText();
  const combatText = useCombatText();
  const heroText = useHeroText();
  const common = useCommonText();
  const paceText = usePaceText();
  const lockText = useLockText();
  const language = useSetting('language');
  const pace = useSetting('pace');
  const { asked, unfinished, forfeited } = useSetup(isStarting);
  const rival = useRoster().roster?.find(({ key }) => key === monster.key);
  const lock = rival?.lock ? lockText(rival) : null;
  const canStart = !lock && !unfinished && (isStarting || !isTired(hero));
  const asksSounds = asked !== undefined && asked.recall !== 'words';
  useEnterKey(() => canStart && onStart());

  return (
    <Panel className={setupStyles.setup}>
      <div className={styles.columns}>
        <header className={styles.poster}>
          <LandArt land={monster.land} />
          <MonsterArt monster={monster.key} />
          <div className={styles.plate}>
            <h1>
              {monster.names[language]} <span lang="ko">{monster.koreanName}</span>
            </h1>
            <p>
              {monster.boss && `${text('boss')} · `}
              {combatText('levels', { minLevel: monster.minLevel, maxLevel: monster.maxLevel })}
              {hero.level < monster.minLevel && ` · ${combatText('above')}`}
            </p>
          </div>
        </header>
        <Briefing hero={hero} monster={monster} />
      </div>
      <Choices
        legend={text('firstAttack')}
        help={text('switchHelp')}
        look="cards"
        choices={ATTACK_TYPES.map((value) => ({
          value,
          label: `${combatText(value)} ×${common('number', { value: STRIKE.skill[value] / 100 })}`,
          detail: text(asksSounds && value !== 'melee' ? `${value}Sounds` : `${value}Help`),
          picture: <Emoji src={iconOfAttack(value)} size={36} />,
        }))}
        value={attack}
        onChange={onAttack}
      />
      <p className={styles.help}>
        {text('how')} {asked?.recall === 'untaught' && text('untaught')}
        {asked && asked.due > 0 && <strong> {text('due', { count: asked.due })}</strong>}
      </p>
      <details className={styles.more}>
        <summary>{text('spellsAndPace', { pace: paceText(`pace${pace}`) })}</summary>
        <div className={styles.columns}>
          <div>
            <p>{text('spellsHelp')}</p>
            <SpellList spells={SPELL_IDS} />
          </div>
          <PaceChoices />
        </div>
      </details>
      <footer className={setupStyles.launch}>
        {problem}
        {unfinished?.error && <ErrorNote error={unfinished.error} />}
        {unfinished && (
          <Note>
            <span>{text('unfinished')}</span>
            <Button
              size="small"
              data-testid="start"
              pending={unfinished.isPending}
              onClick={unfinished.giveUp}
            >
              {text('giveUp')}
            </Button>
          </Note>
        )}
        {forfeited && (
          <Note>
            <span>{text('forfeited')}</span>
            <Changes gold={-forfeited.gold} endurance={-forfeited.endurance} />
          </Note>
        )}
        {lock && (
          <Note>
            <span>{lock}</span>
            <ButtonLink tone="primary" to={HERO_PATHS.bestiary}>
              {heroText('toMonsters')}
            </ButtonLink>
          </Note>
        )}
        {!lock && !unfinished && !canStart && <TooTired hero={hero} />}
        {canStart && isHurt(hero) && (
          <Note>
            <span>{text('hurt', { hp: hero.hpCurrent, max: hero.hpMax })}</span>
            <ButtonLink tone="teal" size="small" to={HERO_PATHS.inn}>
              {heroText('toInn')}
            </ButtonLink>
          </Note>
        )}
        {canStart && (
          <Button tone="primary" size="large" data-testid="start" pending={isStarting} onClick={onStart}>
            {text('start')}
            <small className={styles.cost}>
              <Emoji src={RESOURCE_ICONS.endurance} size={18} />−{FIGHT_ENDURANCE}
              <span className="visually-hidden"> {heroText('endurance')}</span>
            </small>
            <kbd className="keyboard-only">{common('enterKey')}</kbd>
          </Button>
        )}
        <BackToMap size="small" />
      </footer>
    </Panel>
  );
}
