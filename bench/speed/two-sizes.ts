import type { InjectOptions } from 'fastify';
import { median } from '../table.ts';
import { type Arena, type Fighter, send, timed } from './combat-arena.ts';

export interface Subject {
  readonly arena: Arena;
  readonly player: Fighter;
}

/** The median milliseconds of a request on each. They take turns, so that a busy moment slows both. */
export async function timeInTurn(
  subjects: readonly Subject[],
  request: InjectOptions,
  reads: number,
): Promise<number[]> {
  const runs = subjects.map((subject) => ({ ...subject, times: [] as number[] }));
  for (let read = 0; read < reads; read++) {
    for (const { arena, player, times } of runs)
      times.push(await timed(() => send(arena.game, request, player)));
  }
  return runs.map(({ times }) => median(times));
}
