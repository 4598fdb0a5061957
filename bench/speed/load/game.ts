import { type Remote, startRemote } from '../duel-process.ts';
import type { GameCalls } from './game-process.ts';

export type Game = Remote<GameCalls>;

/** On a new data folder, unless given servers. The caller's own are never used. */
export function startGame(servers?: { DATABASE_URL: string; REDIS_URL: string }): Promise<Game> {
  return startRemote<GameCalls>('load/game-process.ts', { DATABASE_URL: '', REDIS_URL: '', ...servers });
}
