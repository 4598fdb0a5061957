import { at, sum } from '../../../src/rules/lists.ts';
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
/** The first only warms the code up, and gives the players a past. */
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

/** A path has one entry for each time that every player took it. */
function report(costs: ReadonlyMap<string, readonly Usage[]>): void {
  const rows = [...costs].map(([path, all]) => {
    const counted = all.length > 1 ? all.slice(1) : all;
    const mean = (name: keyof Usage): number =>
      sum(counted.map((usage) => usage[name])) / counted.length / PLAYERS;
    return { path, mean, cpuMs: mean('gameMs') + mean('postgresMs') };
  });
  const baseline = rows.find(({ path }) => path === BASELINE)!;
  printTable(
    `What one request costs on PostgreSQL: the mean of ${PLAYERS} players over ${DAYS - 1} days, the dearest first`,
    rows
      .toSorted((first, second) => second.cpuMs - first.cpuMs)
      .map(({ path, mean, cpuMs }) => ({
        path,
        'game CPU ms': mean('gameMs').toFixed(1),
        'PostgreSQL CPU ms': mean('postgresMs').toFixed(1),
        ratio: (cpuMs / baseline.cpuMs).toFixed(1),
        queries: mean('queries').toFixed(1),
        'kB sent': (mean('bytesSent') / 1000).toFixed(1),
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
    const costs = new Map<string, Usage[]>();
    const measure: Measure = async (path, work) => {
      const before = await servers.usage();
      const replies = await forAll(players, work);
      costs.set(path, [...(costs.get(path) ?? []), changeOf(before, await servers.usage())]);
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
