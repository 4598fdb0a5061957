import type { ClassRound } from '../../../api/class-live.ts';
import { useSettingsLine } from '../../duel/format.ts';
import { useRoundText } from './text.ts';

export function useRoundLine(round: Pick<ClassRound, 'mode' | 'source' | 'deckNames' | 'length'>): string {
  const words = useRoundText()('words', { count: round.length });
  return `${useSettingsLine({ ...round, handicap: false })} · ${words}`;
}
