import { type ReactElement, useState } from 'react';
import { nextBlowOf } from '../../../rules/combat/battle/strikes.ts';
import { RHYTHM } from '../../../rules/combat/battle/tuning.ts';
import { PauseButton } from '../../runs/game/hud.tsx';
import { useSetting } from '../../state/settings.ts';
import { useSelected } from '../../state/store.ts';
import { useFrame } from '../../ui/use-frame.ts';
import { LifeBar } from '../fight/life-bar.tsx';
import type { Opponents } from './fighters.tsx';
import styles from './scene.module.css';
import type { BattleSession } from './session.ts';
import { useBattleText } from './text.ts';

/** The time limit shows only once it is this near. */
const COUNTDOWN_SECONDS = 30;

function Countdown({ session }: { session: BattleSession }): ReactElement | null {
  const text = useBattleText();
  const [seconds, setSeconds] = useState<number | null>(null);
  useFrame(() => {
    const left = Math.ceil((RHYTHM.limitMs - session.now()) / 1000);
    if (left <= COUNTDOWN_SECONDS && left !== seconds) setSeconds(left);
  });
  return seconds === null ? null : <p role="timer">{text('secondsLeft', { seconds })}</p>;
}

/** What is at stake, in the field's top corners and behind its words. */
export function Threats({ session }: { session: BattleSession }): ReactElement {
  const text = useBattleText();
  const damage = useSelected(session.state, (run) =>
    run.battle.anger > 0 || run.battle.guard === 'melee' ? nextBlowOf(run) : null,
  );
  return (
    <div className={styles.threats}>
      {damage !== null && <p>{text('nextBlow', { damage })}</p>}
      <Countdown session={session} />
    </div>
  );
}

export function Hud({ session, hero, monster }: Opponents): ReactElement {
  const text = useBattleText();
  const name = monster.names[useSetting('language')];
  const { plan } = session.state.get();
  const heroHp = useSelected(session.state, ({ battle }) => battle.heroHp);
  const monsterHp = useSelected(session.state, ({ battle }) => battle.monsterHp);
  return (
    <div className={styles.hud}>
      <h1 className="visually-hidden">{name}</h1>
      <LifeBar isSlim testId="hero-hp" name={hero.name} hp={heroHp} max={plan.battle.hero.powers.hpMax} />
      <PauseButton onPause={() => session.pause()} />
      <LifeBar isSlim testId="monster-hp" name={name} hp={monsterHp} max={plan.battle.monster.hp} />
      <p className="visually-hidden" role="status">
        {text('standing', { hero: heroHp, monster: monsterHp })}
      </p>
    </div>
  );
}
