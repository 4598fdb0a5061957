import { expect, it } from 'vitest';
import type { DuelInput } from '../../../rules/duel/events.ts';
import { worthResending } from './outbox.ts';

it('after a drop, answers are sent again without their drafts, and attacks are not', () => {
  const text = (typed: string): DuelInput => ({ type: 'text', at: 0, text: typed });
  const submit: DuelInput = { type: 'submit', at: 0 };
  const inputs = [text('지'), text('집'), submit, text('<물>'), { type: 'attack', at: 0, seen: 3 } as const];
  expect(worthResending(inputs.map((input, index) => ({ seq: index + 1, input })))).toEqual([
    { seq: 2, input: text('집') },
    { seq: 3, input: submit },
    { seq: 5, input: text('') },
  ]);
});
