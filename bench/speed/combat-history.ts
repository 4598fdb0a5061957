import { at } from '../../src/rules/lists.ts';
import { median } from '../table.ts';
import { FIGHT, send, timed, type Arena, type Fighter } from './combat-arena.ts';

const READS = 200;
const BATCH = 5000;

interface Veteran extends Fighter {
  readonly pages: Record<'newest' | 'halfway', string>;
}

/** Copies one real fight until the hero has that many. */
async function enlistVeteran(arena: Arena, fights: number): Promise<Veteran> {
  const hero = await arena.enlist();
  const { id } = JSON.parse(await send(arena.game, FIGHT, hero)) as { id: string };
  for (let first = 2; first <= fights; first += BATCH) {
    await arena.dataSource.query(
      `INSERT INTO fights (id, character_id, position, created_at, monster_key, attack_type, winner, tally, record)
       SELECT gen_random_uuid(), character_id, copy, created_at, monster_key, attack_type, winner, tally, record
       FROM fights, generate_series($2::integer, $3::integer) AS copy WHERE id = $1`,
      [id, first, Math.min(fights, first + BATCH - 1)],
    );
  }
  const middle = await arena.dataSource.query<{ id: string }[]>(
    'SELECT id FROM fights WHERE character_id = $1 AND position = $2',
    [hero.id, fights / 2],
  );
  const newest = '/api/combat/history';
  return { ...hero, pages: { newest, halfway: `${newest}?before=${at(middle, 0).id}` } };
}

/** Reads, in turn, the pages of a hero with 1,000 fights and of one with 100,000. */
export async function measureHistory(arena: Arena): Promise<Record<string, string>[]> {
  const heroes = [await enlistVeteran(arena, 1000), await enlistVeteran(arena, 100_000)];
  const rows = [];
  for (const page of ['newest', 'halfway'] as const) {
    const times = heroes.map((): number[] => []);
    for (let read = 0; read < READS; read++) {
      for (const [index, hero] of heroes.entries())
        at(times, index).push(await timed(() => send(arena.game, { url: hero.pages[page] }, hero)));
    }
    const [short, long] = [median(at(times, 0)), median(at(times, 1))];
    rows.push({
      page,
      '1,000 fights': short.toFixed(2),
      '100,000 fights': long.toFixed(2),
      ratio: (long / short).toFixed(2),
    });
  }
  return rows;
}
