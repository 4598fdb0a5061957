import { type EntityManager, In, MoreThan, Raw } from 'typeorm';
import type { Leaderboard, RatingChange, Standing } from '../../../api/duel.ts';
import type { Player } from '../../../api/players.ts';
import { opponentOf, type Pair, pairOf, type Seat } from '../../../rules/duel/plan.ts';
import { afterAbsence, afterGames, isProvisional, type Rating } from '../../../rules/rating/rating.ts';
import { RATING } from '../../../rules/rating/tuning.ts';
import type { Mode } from '../../../rules/typhoon/plan.ts';
import { DUEL_LIMITS } from '../tuning.ts';
import { findNames } from './names.ts';
import { RatingRow } from './rating.entity.ts';

function ratingAt(row: RatingRow | undefined, now: Date): Rating {
  return row ? afterAbsence(row, now.getTime() - row.playedAt.getTime()) : RATING.start;
}

export async function findRating(
  manager: EntityManager,
  playerId: string,
  mode: Mode,
): Promise<number | null> {
  const row = await manager.findOneBy(RatingRow, { playerId, mode });
  return row && Math.round(row.rating);
}

/** Each duel is a rating period of its own. The caller holds both characters' locks. */
export async function rateDuel(
  manager: EntityManager,
  playerIds: Pair<string>,
  { mode, winner, playedAt }: { mode: Mode; winner: Seat | null; playedAt: Date },
): Promise<Pair<RatingChange>> {
  const found = await manager.findBy(RatingRow, { mode, playerId: In([...playerIds]) });
  const rows = pairOf((seat) => found.find(({ playerId }) => playerId === playerIds[seat]));
  const before = pairOf((seat) => ratingAt(rows[seat], playedAt));
  const after = pairOf((seat): RatingRow => {
    const won = Number(winner === seat);
    const game = { opponent: before[opponentOf(seat)], score: winner === null ? 0.5 : won };
    const tally = { duels: (rows[seat]?.duels ?? 0) + 1, wins: (rows[seat]?.wins ?? 0) + won };
    return { ...afterGames(before[seat], [game]), ...tally, playerId: playerIds[seat], mode, playedAt };
  });
  await manager.upsert(RatingRow, [...after], ['playerId', 'mode']);
  return pairOf((seat) => ({
    before: Math.round(before[seat].rating),
    after: Math.round(after[seat].rating),
  }));
}

const NOT_SUSPENDED = Raw((id) => `${id} NOT IN (SELECT id FROM players WHERE suspended_at IS NOT NULL)`);

/** Equal ratings share a rank. */
export async function readLeaderboard(
  manager: EntityManager,
  reader: Player,
  mode: Mode,
  now: Date,
): Promise<Leaderboard> {
  const listed = { mode, playerId: NOT_SUSPENDED };
  const top = await manager.find(RatingRow, {
    where: listed,
    order: { rating: 'DESC', playerId: 'ASC' },
    take: DUEL_LIMITS.leaderboard,
  });
  const mine = await manager.findOneBy(RatingRow, { mode, playerId: reader.id });
  const names = await findNames(manager, [reader.id, ...top.map(({ playerId }) => playerId)]);
  const standing = (row: RatingRow, ahead: number): Standing => ({
    rank: ahead + 1,
    name: names.get(row.playerId) ?? '',
    rating: Math.round(row.rating),
    isProvisional: isProvisional(ratingAt(row, now)),
    duels: row.duels,
    wins: row.wins,
    isMe: row.playerId === reader.id,
  });
  return {
    top: top.map((row) => standing(row, top.filter(({ rating }) => rating > row.rating).length)),
    me:
      mine && standing(mine, await manager.countBy(RatingRow, { ...listed, rating: MoreThan(mine.rating) })),
  };
}
