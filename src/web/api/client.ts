import type { EndpointKey, ReplyOf } from '../../api/endpoints.ts';
import { settings } from '../settings/settings.ts';
import { ApiError, type Arguments, request } from './request.ts';

export type Player = ReplyOf<'POST /api/auth/guest'>;

let session: Promise<Player> | undefined;

/** The player of this browser. A visitor with no session becomes a guest without being asked. */
export function currentPlayer({ recheck = false } = {}): Promise<Player> {
  if (recheck) session = undefined;
  session ??= request('POST /api/auth/guest', { body: { language: settings.get().language } }).catch(
    (error) => {
      session = undefined;
      throw error;
    },
  );
  return session;
}

/** Calls an endpoint as the current player, and opens a new session if theirs has gone. */
export async function call<K extends EndpointKey>(key: K, ...args: Arguments<K>): Promise<ReplyOf<K>> {
  const used = currentPlayer();
  await used;
  try {
    return await request(key, ...args);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 'no_session') throw error;
    await currentPlayer({ recheck: session === used });
    return request(key, ...args);
  }
}
