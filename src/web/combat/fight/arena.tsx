import { type CSSProperties, type ReactElement, useEffect, useRef } from 'react';
import type { Fight } from '../../../api/combat.ts';
import { MONSTERS_BY_KEY } from '../../../content/monsters/index.ts';
import { at } from '../../../rules/lists.ts';
import { HeroArt, type HeroPose } from '../../art/hero/hero-art.tsx';
import { LandArt } from '../../art/lands/land-art.tsx';
import { MonsterArt, type MonsterPose } from '../../art/monsters/monster-art.tsx';
import { useHero } from '../../character/use-hero.ts';
import { useSetting } from '../../state/settings.ts';
import { type Effects, EffectsCanvas } from '../../runs/field/effects-canvas.tsx';
import styles from './arena.module.css';
import { Banner } from './banner.tsx';
import { Blow } from './blow.tsx';
import { LifeBar } from './life-bar.tsx';
import type { Beat, BeatKind } from './script.ts';

/** The name of a fighter's animation in the style sheet. */
type Move = 'enter' | 'charge' | 'withdraw' | 'reel' | 'sidestep' | 'collapse';

type Staging = Record<'hero' | 'monster', readonly [MonsterPose, Move?]>;

const STAGING: Partial<Record<BeatKind, Staging>> = {
  ready: { hero: ['idle', 'enter'], monster: ['idle', 'enter'] },
  heroAttacks: { hero: ['attack', 'charge'], monster: ['idle'] },
  monsterHurt: { hero: ['attack', 'withdraw'], monster: ['hurt', 'reel'] },
  critical: { hero: ['attack', 'withdraw'], monster: ['hurt', 'reel'] },
  monsterAttacks: { hero: ['idle'], monster: ['attack', 'charge'] },
  heroHurt: { hero: ['hurt', 'reel'], monster: ['attack', 'withdraw'] },
  dodge: { hero: ['idle', 'sidestep'], monster: ['attack', 'withdraw'] },
};

const WON = { hero: ['victory'], monster: ['defeated', 'collapse'] } as const;
const LOST = { hero: ['defeated', 'collapse'], monster: ['idle'] } as const;

/** A number floats on for a few beats after its blow. */
const LINGERING_BEATS = 3;

/** A burst's flash is shaped for a block of the typing game. This narrow, it reads as a spark. */
const FLASH_WIDTH = 12;

interface Props {
  fight: Fight;
  heroName: string;
  played: readonly Beat[];
  speed: number;
}

export function Arena({ fight, heroName, played, speed }: Props): ReactElement {
  const { hero } = useHero();
  const language = useSetting('language');
  const effectsRef = useRef<Effects>(null);
  const monsterRef = useRef<HTMLDivElement>(null);
  const beat = at(played, played.length - 1);
  const monster = MONSTERS_BY_KEY[fight.monsterKey];
  const isWon = fight.winner === 'player';
  const staging = STAGING[beat.kind] ?? (isWon ? WON : LOST);
  const [heroPose, heroMove]: readonly [HeroPose, Move?] = staging.hero;
  const [monsterPose, monsterMove] = staging.monster;

  useEffect(() => {
    if (!effectsRef.current || !monsterRef.current) return;
    const { layer } = effectsRef.current;
    const { x, y, width, height } = effectsRef.current.locate(monsterRef.current);
    if (beat.kind === 'monsterHurt') layer.burst({ x, y, width: FLASH_WIDTH, power: 1 });
    if (beat.kind === 'critical') layer.burst({ x, y, width: FLASH_WIDTH, power: 5 });
    if (beat.kind === 'fall' && isWon) layer.dust({ x, y: y + height * 0.43, width });
    if (beat.kind === 'levelUp') layer.confetti();
  }, [beat, isWon]);

  return (
    <div
      className={styles.arena}
      style={{ '--tempo': `${1 / speed}s` } as CSSProperties}
      data-beat={beat.kind}
    >
      <div className={styles.ground}>
        <LandArt land="marsh" />
        <div className={styles.hero} data-move={heroMove} data-attack={fight.attackType}>
          <HeroArt hero={hero} weapon={fight.attackType} pose={heroPose} />
        </div>
        <div
          ref={monsterRef}
          className={styles.monster}
          data-move={monsterMove}
          data-attack={monster.attackType}
        >
          <MonsterArt monster={monster.key} pose={monsterPose} />
        </div>
        {STAGING[beat.kind] &&
          played
            .slice(-LINGERING_BEATS)
            .map((recent) => (
              <Blow
                key={recent.startsAt}
                beat={recent}
                isCurrent={recent === beat}
                heroAttack={fight.attackType}
                monsterAttack={monster.attackType}
              />
            ))}
      </div>
      <div className={styles.bars}>
        <LifeBar name={heroName} hp={beat.playerHp} max={fight.start.playerHpMax} />
        <LifeBar
          name={monster.names[language]}
          koreanName={monster.koreanName}
          hp={beat.monsterHp}
          max={fight.start.monsterHp}
        />
      </div>
      <Banner fight={fight} kind={beat.kind} />
      <EffectsCanvas effectsRef={effectsRef} wind={0} />
    </div>
  );
}
