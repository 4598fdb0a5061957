// A battle's parts of the end screen.
import { type ReactElement, useEffect } from 'react';
import { Link, useNavigate } from 'react-router';
import type { BattleOutcome } from '../../../api/battles.ts';
import type { Character } from '../../../api/character.ts';
import type { RunOutcome } from '../../../api/run-outcome.ts';
import { type MonsterEntry, MONSTERS_BY_KEY } from '../../../content/monsters/index.ts';
import type { BattlePlan } from '../../../rules/combat/battle/plan.ts';
import { type BattleSummary, isBattleSummary } from '../../../rules/combat/battle/summary.ts';
import { ATTACK_TYPES } from '../../../rules/combat/monster.ts';
import { minBy } from '../../../rules/lists.ts';
import type { RunSummary } from '../../../rules/runs/summary.ts';
import { HeroArt } from '../../art/hero/hero-art.tsx';
import { LandArt } from '../../art/lands/land-art.tsx';
import { MonsterArt } from '../../art/monsters/monster-art.tsx';
import { playCue } from '../../audio/sound.ts';
import { Changes } from '../../character/changes.tsx';
import { HERO_PATHS } from '../../character/paths.ts';
import { useHeroText } from '../../character/text.ts';
import { FoundPiece } from '../../gear/found-piece.tsx';
import { Figures } from '../../runs/results/figures.tsx';
import { LevelProgress } from '../../runs/results/rewards.tsx';
import { useResultsText } from '../../runs/results/text.ts';
import { NextButton } from '../../runs/solo-run.tsx';
import { useSetting } from '../../state/settings.ts';
import { BackToMap } from '../../ui/back-to-map.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { formatClock } from '../../ui/duration.ts';
import { battlePath } from '../paths.ts';
import { Quote } from './quote.tsx';
import styles from './screens.module.css';
import { isHurt, isTired } from './setup.tsx';
import { useBattleText } from './text.ts';
import { sayLine } from './use-battle-sound.ts';

function headlineOf({
  ending,
  battle,
}: BattleSummary): 'won' | 'flawless' | 'gaveUp' | 'knockedOut' | 'outOfTime' | 'retreated' {
  if (ending !== 'complete')
    return ending === 'landed' ? 'knockedOut' : ending === 'time' ? 'outOfTime' : 'retreated';
  if (battle.monsterHp > 0) return 'gaveUp';
  return battle.blowsTaken === 0 ? 'flawless' : 'won';
}

interface VerdictProps {
  hero: Character;
  monster: MonsterEntry;
  plan: BattlePlan;
  summary: RunSummary;
  /** The key of the piece that the monster left. Any lower, a phone would hide it behind the buttons. */
  drop: string | null | undefined;
}

export function Verdict({ hero, monster, plan, summary, drop }: VerdictProps): ReactElement | null {
  const text = useBattleText();
  const name = monster.names[useSetting('language')];
  const isWon = summary.ending === 'complete';
  const line = monster.speech?.[isWon ? 'heroWins' : 'heroLoses'];
  useEffect(() => {
    sayLine(line);
  }, [line]);
  if (!isBattleSummary(summary)) return null;

  const { strikes, monsterHp } = summary.battle;
  const weapon = minBy(ATTACK_TYPES, (attack) => -strikes[attack]) ?? plan.battle.attack;
  return (
    <div className={line || drop ? styles.columns : undefined}>
      <div className={styles.poster} data-ending>
        <LandArt land={monster.land} />
        <HeroArt
          hero={hero}
          weapon={weapon}
          pose={isWon ? 'victory' : summary.ending === 'landed' ? 'defeated' : 'idle'}
        />
        <MonsterArt monster={monster.key} pose={isWon ? 'defeated' : 'idle'} />
        <div className={styles.plate}>
          <h1>{text(headlineOf(summary))}</h1>
          <p>{isWon ? name : text('hpLeft', { name, hp: monsterHp })}</p>
        </div>
      </div>
      {(line || drop) && (
        <div className={styles.briefing}>
          {drop && <FoundPiece pieceKey={drop} />}
          {line && <Quote line={line} />}
        </div>
      )}
    </div>
  );
}

export function Spoils({ outcome }: { outcome: RunOutcome }): ReactElement {
  const { battle, rewards, character } = outcome;
  const gold = battle ? battle.rewards.gold - battle.losses.gold : 0;
  useEffect(() => {
    if (gold > 0) playCue('coins');
    if (rewards.levelsGained > 0) playCue('levelUp');
  }, [gold, rewards]);
  return (
    <>
      <p className={styles.spoils}>
        <Changes
          xp={battle?.rewards.xp ?? 0}
          gold={gold}
          mana={rewards.mana - (battle?.manaSpent ?? 0)}
          endurance={-(battle?.losses.endurance ?? 0)}
        />
      </p>
      <LevelProgress character={character} levelsGained={rewards.levelsGained} />
    </>
  );
}

/** What a win has opened. */
export function Outcome({ outcome: { unlocked } }: { outcome: BattleOutcome }): ReactElement | null {
  const text = useBattleText();
  const language = useSetting('language');
  if (unlocked.length === 0) return null;
  return (
    <ul className={styles.unlocked}>
      {unlocked.map((key) => (
        <li key={key}>
          <MonsterArt monster={key} />
          <Link to={battlePath(MONSTERS_BY_KEY[key].id)}>
            {text('unlocked', { name: MONSTERS_BY_KEY[key].names[language] })}
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function Tallies({ summary }: { summary: RunSummary }): ReactElement {
  return (
    <Figures summary={summary} first={[useResultsText()('duration'), formatClock(summary.durationMs)]} />
  );
}

interface ActionsProps {
  hero: Character;
  /** Missing until the server has the result. */
  outcome: BattleOutcome | undefined;
  onAgain: () => void;
  onSetup: () => void;
}

export function Actions({ hero, outcome, onAgain, onSetup }: ActionsProps): ReactElement {
  const text = useBattleText();
  const heroText = useHeroText();
  const language = useSetting('language');
  const navigate = useNavigate();
  // The set-up tells a hero who is in no state to fight what to do about it.
  const again = !outcome || isTired(hero) || isHurt(hero) ? onSetup : onAgain;
  const isWon = outcome?.ending === 'won';
  const next = isWon && outcome.next !== outcome.monsterKey ? MONSTERS_BY_KEY[outcome.next] : null;
  return (
    <>
      {next ? (
        <>
          <NextButton onClick={() => void navigate(battlePath(next.id))}>
            {text('onward', { name: next.names[language] })}
          </NextButton>
          <Button onClick={again}>{text('again')}</Button>
        </>
      ) : (
        <NextButton onClick={again}>{text(outcome && !isWon ? 'rematch' : 'again')}</NextButton>
      )}
      <ButtonLink to={HERO_PATHS.bestiary}>{heroText('bestiary')}</ButtonLink>
      <BackToMap />
    </>
  );
}
