import type { ReactElement } from 'react';
import { Mascot } from '../mascot/mascot.tsx';

export type HeroWeapon = 'melee' | 'ranged' | 'magic';
export type HeroPose = 'idle' | 'attack' | 'hurt' | 'defeated' | 'victory';

export function HeroArt({
  pose,
  className,
}: {
  weapon: HeroWeapon;
  pose?: HeroPose;
  className?: string;
}): ReactElement {
  return <Mascot mood={pose === 'victory' ? 'cheer' : 'happy'} className={className} />;
}

export function HeroPortrait({ className }: { level: number; className?: string }): ReactElement {
  return <Mascot mood="happy" className={className} />;
}
