import type { ReactElement } from 'react';
import type { LandKey } from '../../../rules/combat/monster.ts';
import { Marsh } from './marsh.tsx';

/** A land's backdrop, with firm ground across its bottom third. It fills its positioned parent. */
export function LandArt({ land }: { land: LandKey }): ReactElement {
  return <Marsh key={land} />;
}
