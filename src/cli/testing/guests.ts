import { Client } from '../../server/testing/client.ts';
import { connectAt, SCRIBE, type DuelClient } from '../../server/testing/duels.ts';
import { overHttp } from '../../server/testing/transport.ts';
import type { Guest } from '../../server/testing/world.ts';

export async function guestAt(url: string): Promise<Guest> {
  const client = new Client(overHttp(url));
  const { id } = await client.call('POST /api/auth/guest');
  return Object.assign(client, { id });
}

export const BOT_DUEL = { body: { ...SCRIBE, level: 'beginner' } } as const;

/** A new guest, at the start of a duel against a bot. `headers` go with the socket's request. */
export async function duellistAt(url: string, headers?: Record<string, string>): Promise<DuelClient> {
  const guest = await guestAt(url);
  const { duelId } = await guest.call('POST /api/app/duels/bot', BOT_DUEL);
  return connectAt(url, guest, duelId, headers);
}
