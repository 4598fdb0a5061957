import { at } from '../../src/rules/lists.ts';
import { aim, printTable } from '../table.ts';
import { timeInTurn } from './two-sizes.ts';
import { DAYS_AWAY, worldOfZoos } from './zoo-world.ts';

const READS = 60;
const SIZES = [100, 10_000];
const MOST_RATIO = 1.3;

export async function benchZoo(): Promise<void> {
  const worlds = [];
  for (const zoos of SIZES) worlds.push(await worldOfZoos(zoos));
  const subjects = worlds.flatMap(({ arena, keepers, zoos }) =>
    keepers.map((player, index) => ({ arena, player, zoos, days: at(DAYS_AWAY, index) })),
  );
  const times = await timeInTurn(subjects, { url: '/api/app/zoo' }, READS);
  for (const { arena } of worlds) await arena.close();
  printTable(
    `Opening a zoo on the embedded database, median ms of ${READS}: the ratio to the first is at most ${MOST_RATIO}`,
    subjects.map(({ zoos, days }, index) => {
      const ratio = at(times, index) / at(times, 0);
      return {
        zoos,
        'days away': days,
        ms: at(times, index).toFixed(2),
        ratio: ratio.toFixed(2),
        band: aim(ratio <= MOST_RATIO),
      };
    }),
  );
}
