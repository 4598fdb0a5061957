import { useEffect, useReducer } from 'react';
import type { LandKey } from '../../rules/combat/monster.ts';

/**
 * Makes a hook that gives a land's art, or nothing until it has loaded.
 * Unlike `lazy`, it does not throw when the network is down: a missing picture must not end a battle.
 */
export function artByLand<Art>(
  loaders: Record<LandKey, () => Promise<Art>>,
): (land: LandKey) => Art | undefined {
  const loaded = new Map<LandKey, Art>();
  return function useArt(land) {
    const [, redraw] = useReducer((count: number) => count + 1, 0);
    const art = loaded.get(land);
    useEffect(() => {
      if (art) return;
      loaders[land]().then(
        (module) => {
          loaded.set(land, module);
          redraw();
        },
        () => undefined,
      );
    }, [land, art]);
    return art;
  };
}
