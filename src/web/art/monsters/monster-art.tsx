import type { ReactElement } from 'react';

export type ArtMonster = 'tadpole' | 'frog' | 'snake' | 'mushroom' | 'golem';
export type MonsterPose = 'idle' | 'attack' | 'hurt' | 'defeated';

export function MonsterArt({
  monster,
  pose = 'idle',
  className,
}: {
  monster: ArtMonster;
  pose?: MonsterPose;
  className?: string;
}): ReactElement {
  return (
    <svg
      className={className}
      viewBox="0 0 200 200"
      aria-hidden="true"
      data-monster={monster}
      data-pose={pose}
    >
      <ellipse cx="100" cy="130" rx="70" ry="58" fill="#8cc63f" />
    </svg>
  );
}
