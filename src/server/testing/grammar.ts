import type { GrammarRound, GrammarRoundRequest } from '../../api/grammar.ts';
import type { Question } from '../../rules/grammar/question.ts';
import { at } from '../../rules/lists.ts';
import { GrammarRoundRow } from '../grammar/entities.ts';
import type { Guest, World } from './world.ts';

export const MS_AN_ANSWER = 5000;

export function dealRound(player: Guest, body: GrammarRoundRequest): Promise<GrammarRound> {
  return player.call('POST /api/app/grammar-rounds', { body });
}

export function sendAnswer(
  player: Guest,
  { id }: GrammarRound,
  question: number,
  text: string,
  isSecondTry = false,
): Promise<GrammarRound> {
  const body = { question, text, isSecondTry };
  return player.call('POST /api/app/grammar-rounds/:id/answers', { params: { id }, body });
}

/** With their answers, which the player is not sent. */
export async function questionsOf({ dataSource }: World, { id }: GrammarRound): Promise<Question[]> {
  return (await dataSource.manager.findOneByOrFail(GrammarRoundRow, { id })).questions;
}

export function rightAnswerOf({ answers }: Question): string {
  return at(answers, 0);
}

export async function playRound(
  world: World,
  player: Guest,
  request: GrammarRoundRequest,
  answerOf = rightAnswerOf,
): Promise<GrammarRound> {
  let round = await dealRound(player, request);
  for (const [index, question] of (await questionsOf(world, round)).entries()) {
    world.clock.advance(MS_AN_ANSWER);
    round = await sendAnswer(player, round, index, answerOf(question));
  }
  return round;
}
