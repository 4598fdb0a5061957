import type { TestOutcome, TestRequest, TestTicket } from '../../api/typing.ts';
import { keystrokesOf } from '../../rules/korean/keystrokes.ts';
import type { Edit } from '../../rules/typing/attempt.ts';
import { secondsOf } from '../../rules/typing/options.ts';
import { textOf } from '../../rules/typing/text.ts';
import type { Guest, World } from './world.ts';

export const SHORT_TEST: TestRequest = { source: 'words', length: '15s' };

export function issueTest(player: Guest, body = SHORT_TEST): Promise<TestTicket> {
  return player.call('POST /api/app/typing-tests', { body });
}

/** The log of a faultless typist at a steady pace. */
export function steadyEdits({ segments, length }: TestTicket, msPerKey: number): Edit[] {
  const most = Math.ceil(((secondsOf(length) ?? Infinity) * 1000) / msPerKey);
  return [...keystrokesOf(textOf(segments))].slice(0, most).map((key, index) => [index && msPerKey, 0, key]);
}

export async function takeTest(
  { clock }: World,
  player: Guest,
  msPerKey = 200,
  request = SHORT_TEST,
): Promise<TestOutcome> {
  const ticket = await issueTest(player, request);
  const edits = steadyEdits(ticket, msPerKey);
  clock.advance(edits.length * msPerKey);
  return player.call('POST /api/app/typing-tests/:id/result', { params: { id: ticket.id }, body: { edits } });
}
