import type { ReactElement } from 'react';
import { MONSTERS_BY_KEY } from '../../../content/monsters/index.ts';
import type { MonsterKey } from '../../../rules/combat/monster.ts';
import { artByLand } from '../by-land.ts';
import { Fighter, type FighterPose } from '../parts/fighter.tsx';

const useDrawings = artByLand({
  marsh: () => import('./marsh/index.ts'),
  forest: () => import('./forest/index.ts'),
  mountain: () => import('./mountain/index.ts'),
  sea: () => import('./sea/index.ts'),
  fortress: () => import('./fortress/index.ts'),
  sky: () => import('./sky/index.ts'),
});

export type MonsterPose = FighterPose;

interface MonsterArtProps {
  monster: MonsterKey;
  pose?: MonsterPose;
  /** A boss changes with its phase, from 0 to 2. */
  phase?: number;
  className?: string;
}

/**
 * A monster facing left, in a square. It takes the width of its parent unless `className` sizes it.
 * The square holds only a shadow until the drawings of the monster's land have loaded.
 */
export function MonsterArt({ monster, pose = 'idle', phase = 0, className }: MonsterArtProps): ReactElement {
  const art = useDrawings(MONSTERS_BY_KEY[monster].land)?.DRAWINGS[monster];
  return (
    <Fighter
      pose={pose}
      facing="left"
      girth={152}
      stars={art?.stars ?? { x: 100, y: 100 }}
      className={className}
    >
      {art && <art.Drawing pose={pose} phase={phase} />}
    </Fighter>
  );
}
