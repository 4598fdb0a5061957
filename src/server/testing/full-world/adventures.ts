import type { Site } from '../../../api/world.ts';
import { MONSTERS_BY_KEY } from '../../../content/monsters/index.ts';
import { DEFAULT_LOOK } from '../../../rules/character/look.ts';
import { minBy } from '../../../rules/lists.ts';
import { HOUR_MS } from '../../../rules/time.ts';
import { QUIZ } from '../../../rules/world/quiz/tuning.ts';
import { collectDrop } from '../../gear/bags.ts';
import { QuizRoundRow } from '../../world/activities/quiz-round.entity.ts';
import { finishBattle, startBattle } from '../battles.ts';
import {
  againstBot,
  type DuelClient,
  ENTRY,
  firstWins,
  firstWinsContest,
  matched,
  SCRIBE,
  seatBoth,
} from '../duels.ts';
import { against, fight } from '../heroes.ts';
import type { Guest, World } from '../world.ts';
import { play } from './study.ts';

export const FIRST_FIGHT: ReturnType<typeof against> = against('tadpole', 'first fight');

const FESTIVAL_WAIT_HOURS = 30 * 24;

/** The nearest to the player's zoo. */
export async function findSite(player: Guest, suits: (site: Site) => boolean): Promise<Site | undefined> {
  const sites = await player.call('GET /api/sites', { query: {} });
  const home = sites.find(({ owner }) => owner?.kind === 'own')?.position ?? { x: 0, y: 0 };
  return minBy(
    sites.filter((site) => site.interactive && suits(site)),
    ({ position }) => Math.abs(position.x - home.x) + Math.abs(position.y - home.y),
  );
}

export async function requireSite(player: Guest, suits: (site: Site) => boolean): Promise<Site> {
  const site = await findSite(player, suits);
  if (!site) throw new Error(`The player sees no site for which ${String(suits)}.`);
  return site;
}

/** Moves the clock on until one is open. */
export async function awaitFestival({ clock }: World, player: Guest): Promise<Site> {
  for (let hours = 0; hours < FESTIVAL_WAIT_HOURS; hours += 5) {
    const isOpen = ({ event, unavailable }: Site): boolean =>
      event !== undefined && !unavailable && Date.parse(event.endsAt) > clock.now() + HOUR_MS / 2;
    const festival = await findSite(player, isOpen);
    if (festival) return festival;
    clock.advance(5 * HOUR_MS);
  }
  throw new Error('No festival opened.');
}

export async function winPrize(world: World, player: Guest): Promise<Site> {
  const festival = await awaitFestival(world, player);
  const request = { params: { id: festival.id }, body: SCRIBE };
  await play(world, player, await player.call('POST /api/app/sites/:id/festival-runs', request), 7);
  return festival;
}

/** Wins a festival's prize, and a quiz. Returns the quiz round's id. */
export async function visitSites(world: World, player: Guest): Promise<string> {
  await winPrize(world, player);
  const quiz = await requireSite(player, ({ type }) => type === 'quiz');
  const { id } = await player.call('POST /api/app/sites/:id/quiz-rounds', {
    params: { id: quiz.id },
    body: { language: 'en' },
  });
  const { questions } = await world.dataSource.manager.findOneByOrFail(QuizRoundRow, { id });
  for (const [question, { right }] of questions.entries()) {
    const choice = question === 0 ? (right + 1) % QUIZ.choices : right;
    await player.call('POST /api/app/quiz-rounds/:id/answers', {
      params: { id },
      body: { question, choice },
    });
  }
  await player.call('PUT /api/app/world/seen', { body: { regions: 1 } });
  return id;
}

/** Wins a fight, loses one and rests. Returns the first one's id. */
export async function fightAndRest(player: Guest): Promise<string> {
  const { stats, statPoints } = await player.call('GET /api/character');
  await player.call('PUT /api/app/character/stats', { body: { force: stats.force + statPoints - 1 } });
  const { id } = await player.call('POST /api/combat/start', FIRST_FIGHT);
  await fight(player, 'golem');
  await player.call('POST /api/app/inn/rest');
  return id;
}

/** Wins a battle, and gives up another as it starts. Returns the second one's id. */
export async function battle({ clock }: World, player: Guest): Promise<string> {
  await finishBattle(player, clock, await startBattle(player));
  const { id } = await startBattle(player);
  await player.call('POST /api/app/battles/:id/forfeit', { params: { id } });
  return id;
}

/** Gives the hero the first boss's piece, which they sell and buy back to wear, and a look. */
export async function findGear(world: World, player: Guest): Promise<void> {
  await collectDrop(world.dataSource.manager, player.id, MONSTERS_BY_KEY.centipede, 1);
  await player.call('POST /api/app/gear/sales', { body: { piece: 'sting' } });
  await player.call('POST /api/app/gear/purchases', { body: { piece: 'sting' } });
  await player.call('PUT /api/app/character/look', { body: { ...DEFAULT_LOOK, hair: 'pink' } });
}

export async function hangUp(...clients: DuelClient[]): Promise<void> {
  for (const { room, closed } of clients) await Promise.race([closed, room.leave()]);
}

/** A rated duel, an invitation, its rematch and one against a bot. Returns the invitation's id. */
export async function duel(world: World, owner: Guest, friend: Guest, deckId: string): Promise<string> {
  const mode = 'interpreter';
  const rated = await matched(world, [owner, friend], mode);
  await firstWinsContest(world, rated);

  const { code, duelId } = await owner.call('POST /api/app/duel-invitations', {
    body: { ...SCRIBE, source: deckId, handicap: true },
  });
  await friend.call('POST /api/app/duel-invitations/:code/accept', { params: { code }, body: ENTRY });
  const invited = await seatBoth(world, duelId, [friend, owner]);
  await firstWins(world, invited);
  for (const client of [invited.first, invited.second]) client.send({ type: 'rematch', isOffered: true });
  const { rematch } = await invited.first.next('rematch', ({ rematch }) => rematch.duelId !== null);
  const again = await seatBoth(world, rematch.duelId ?? '', [owner, friend]);
  await firstWins(world, again);

  const alone = await againstBot(world, owner, { mode });
  world.clock.advance(4000);
  await alone.clear();
  alone.input({ type: 'quit' });
  await alone.next('results');
  await hangUp(...[rated, invited, again].flatMap(({ first, second }) => [first, second]), alone);
  return duelId;
}
