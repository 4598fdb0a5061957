import { at } from '../../../rules/lists.ts';
import { dealRound, playRound, questionsOf, rightAnswerOf, sendAnswer } from '../grammar.ts';
import type { Guest, World } from '../world.ts';

/** Practises a point, then leaves a drill on a typo. */
export async function studyGrammar(world: World, player: Guest): Promise<void> {
  await playRound(world, player, { kind: 'practice', pointId: 'copula' });
  const drill = await dealRound(player, { kind: 'drill', drill: 'prices' });
  await sendAnswer(player, drill, 0, `${rightAnswerOf(at(await questionsOf(world, drill), 0))}ㅋ`);
}
