import type { Invitation, Reservation } from '../../src/api/duel.ts';
import { at } from '../../src/rules/lists.ts';
import { type Fighter, openArena, send } from './combat-arena.ts';
import { answerCalls, GAUGES } from './duel-process.ts';
import { KEYS_PER_MINUTE } from './duel-players.ts';

const ENTRY = { pace: KEYS_PER_MINUTE, language: 'en' };

const arena = await openArena({ kind: 'memory' });
const players: Fighter[] = [];
let duelIds: string[] = [];

async function post<Reply>(player: Fighter, path: string, body: object = {}): Promise<Reply> {
  return JSON.parse(
    await send(arena.game, { method: 'POST', url: `/api/app/${path}`, body }, player),
  ) as Reply;
}

const calls = {
  ...GAUGES,
  async enlist(rooms: number): Promise<void> {
    while (players.length < rooms * 2) players.push(await arena.enlist());
  },
  /** Two reservations a room, the host's first. */
  async book(rooms: number): Promise<Reservation[]> {
    duelIds = [];
    for (let room = 0; room < rooms; room++) {
      const hosting = { ...ENTRY, mode: 'scribe' };
      const { code, duelId } = await post<Invitation>(at(players, room * 2), 'duel-invitations', hosting);
      await post(at(players, room * 2 + 1), `duel-invitations/${code}/accept`, ENTRY);
      duelIds.push(duelId);
    }
    const seated = players.slice(0, rooms * 2);
    return Promise.all(
      seated.map((player, index) => post<Reservation>(player, `duels/${duelIds[index >> 1]}/seat`)),
    );
  },
  /** Every duel is forfeited and stored. */
  async finish(): Promise<void> {
    for (const room of duelIds.keys())
      await send(arena.game, { method: 'DELETE', url: '/api/app/duels/current' }, at(players, room * 2));
  },
};

export type GameCalls = typeof calls;

answerCalls(Number(new URL(await arena.game.listen({ port: 0, host: '127.0.0.1' })).port), calls);
