import { createElement, type ReactElement } from 'react';
import type { LandKey } from '../../../rules/combat/monster.ts';
import { artByLand } from '../by-land.ts';

const useBackdrop = artByLand({
  marsh: async () => createElement((await import('./marsh.tsx')).Marsh),
  forest: async () => createElement((await import('./forest.tsx')).Forest),
  mountain: async () => createElement((await import('./mountain.tsx')).Mountain),
  sea: async () => createElement((await import('./sea.tsx')).Sea),
  fortress: async () => createElement((await import('./fortress.tsx')).Fortress),
  sky: async () => createElement((await import('./sky.tsx')).Sky),
});

/** A land's backdrop, with firm ground across its bottom third. It fills its positioned parent once it has loaded. */
export function LandArt({ land }: { land: LandKey }): ReactElement | undefined {
  return useBackdrop(land);
}
