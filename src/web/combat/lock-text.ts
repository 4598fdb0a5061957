import { LANDS } from '../../content/monsters/index.ts';
import { useSetting } from '../state/settings.ts';
import { useCombatText } from './text.ts';
import type { Rival } from './use-roster.ts';

/** What the player must do before they can fight a monster. */
export function useLockText(): (rival: Rival) => string | null {
  const text = useCombatText();
  const language = useSetting('language');
  return ({ lock, land, isKnown, minLevel, winsNeeded }) => {
    if (!isKnown) return text('lairLock');
    const before = LANDS[LANDS.findIndex(({ key }) => key === land) - 1];
    if (lock === 'land') return text('landLock', { boss: before?.boss.names[language] ?? '' });
    if (lock === 'level') return text('levelLock', { level: minLevel });
    return lock && text('bossLock', { count: winsNeeded });
  };
}
