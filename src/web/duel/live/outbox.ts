import type { DuelInput } from '../../../rules/duel/events.ts';

export interface Numbered {
  readonly seq: number;
  readonly input: DuelInput;
}

/**
 * What to send again after a drop. Answers still count. An attack was aimed at a field that has
 * changed since, and could only cost its sender, so it becomes an erasure.
 */
export function worthResending(unanswered: readonly Numbered[]): Numbered[] {
  return unanswered
    .map(({ seq, input }): Numbered => ({
      seq,
      input: input.type === 'attack' ? { type: 'text', at: input.at, text: '' } : input,
    }))
    .filter(({ input }, index, all) => input.type !== 'text' || all[index + 1]?.input.type !== 'text');
}
