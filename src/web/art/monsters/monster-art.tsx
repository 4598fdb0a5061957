import type { ReactElement } from 'react';
import type { MonsterKey } from '../../../rules/combat/monster.ts';
import { Fighter, type FighterPose } from '../parts/fighter.tsx';
import { Frog } from './frog.tsx';
import { Golem } from './golem.tsx';
import { Mushroom } from './mushroom.tsx';
import { Snake } from './snake.tsx';
import { Tadpole } from './tadpole.tsx';

const MONSTERS = {
  tadpole: { Drawing: Tadpole, stars: { x: 80, y: 66 } },
  frog: { Drawing: Frog, stars: { x: 82, y: 36 } },
  snake: { Drawing: Snake, stars: { x: 74, y: 28 } },
  mushroom: { Drawing: Mushroom, stars: { x: 100, y: 28 } },
  golem: { Drawing: Golem, stars: { x: 94, y: 22 } },
};

export type ArtMonster = MonsterKey;
export type MonsterPose = FighterPose;

interface MonsterArtProps {
  monster: ArtMonster;
  pose?: MonsterPose;
  /** A boss changes with its phase, from 0 to 2. */
  phase?: number;
  className?: string;
}

/** A monster facing left, in a square. It takes the width of its parent unless `className` sizes it. */
export function MonsterArt({ monster, pose = 'idle', className }: MonsterArtProps): ReactElement {
  const { Drawing, stars } = MONSTERS[monster in MONSTERS ? (monster as keyof typeof MONSTERS) : 'golem'];
  return (
    <Fighter pose={pose} facing="left" girth={152} stars={stars} className={className}>
      <Drawing pose={pose} />
    </Fighter>
  );
}
