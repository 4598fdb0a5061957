import { at } from '../../../src/rules/lists.ts';
import { DAY_MS } from '../../../src/server/testing/clock.ts';
import { printTable, seeds } from '../../table.ts';
import {
  enter,
  fight,
  forAll,
  issueClassic,
  issueReview,
  lookAt,
  passLesson,
  RUN_MS,
  sendResult,
  typeRun,
} from './actions.ts';
import { visitorNumber } from './population.ts';
import { changeOf, hasServers, type Servers, type Usage, withServers } from './servers.ts';
import { Tally } from './tally.ts';
import type { Visitor } from './visitor.ts';

const PLAYERS = 100;
/** Each day replaces the last one's figures, so they are those of warm code, and of players with a past. */
const DAYS = 4;
const BASELINE = 'Read the hero';

type Measure = <Reply>(
  path: string,
  work: (player: Visitor, index: number) => Promise<Reply>,
) => Promise<Reply[]>;

async function playOneDay({ game }: Servers, measure: Measure): Promise<void> {
  await measure(BASELINE, (player) => player.call('GET /api/character'));
  await measure('The next step', (player) => player.call('GET /api/app/review', { query: {} }));
  for (const [name, issue] of [
    ['Review', issueReview],
    ['Scribe', (player: Visitor) => issueClassic(player, 'scribe')],
    ['Interpreter', (player: Visitor) => issueClassic(player, 'interpreter')],
  ] as const) {
    const runs = await measure(`Issue a run of ${name}`, async (player) =>
      typeRun(player, await issue(player)),
    );
    await game.call('skip', RUN_MS);
    await measure(`Its result, ${name}`, (player, index) => sendResult(player, at(runs, index)));
  }
  await measure('Fight', fight);
  const worlds = await measure('Open the world', (player) => player.call('GET /api/app/world'));
  await measure('Read nine regions', (player, index) => lookAt(player, at(worlds, index).regions));
  await measure('Read the zoo', (player) => player.call('GET /api/app/zoo'));
  await measure('Empty the till', (player) => player.call('POST /api/app/zoo/collections'));
  await measure('Read the progress page', (player) => player.call('GET /api/app/progress'));
  await game.call('skip', DAY_MS);
}

function report(costs: ReadonlyMap<string, Usage>): void {
  const cpuOf = ({ gameMs, postgresMs }: Usage): number => gameMs + postgresMs;
  const each = (total: number): string => (total / PLAYERS).toFixed(1);
  printTable(
    `What one request costs on PostgreSQL: the mean of ${PLAYERS} players on their day ${DAYS}, the dearest first`,
    [...costs]
      .sort(([, first], [, second]) => cpuOf(second) - cpuOf(first))
      .map(([path, usage]) => ({
        path,
        'game CPU ms': each(usage.gameMs),
        'PostgreSQL CPU ms': each(usage.postgresMs),
        ratio: (cpuOf(usage) / cpuOf(costs.get(BASELINE)!)).toFixed(1),
        queries: each(usage.queries),
        'kB sent': each(usage.bytesSent / 1000),
      })),
  );
}

/** Each path alone, so that all of the servers' work is its own. */
export async function benchPaths(): Promise<void> {
  if (!hasServers('paths')) return;
  await withServers(async (servers) => {
    const { game } = servers;
    const tally = new Tally();
    const players = seeds(PLAYERS).map((seed) => visitorNumber(seed, game.port, tally));
    const costs = new Map<string, Usage>();
    const measure: Measure = async (path, work) => {
      const before = await servers.usage();
      const replies = await forAll(players, work);
      costs.set(path, changeOf(before, await servers.usage()));
      return replies;
    };
    await measure('Become a guest', enter);
    await forAll(players, passLesson);
    await game.call('startProfile');
    await measure('Settle on the map', (player) => player.call('GET /api/app/world'));
    for (let day = 1; day <= DAYS; day++) await playOneDay(servers, measure);
    await game.call('saveProfile');
    for (const player of players) player.close();
    report(costs);
  });
}
