import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { ClassDuel, LiveClass } from '../../../api/class-live.ts';
import type { Player } from '../../../api/players.ts';
import { PRESENCE } from '../../../rules/classes/live/tuning.ts';
import { Clock } from '../../clock.ts';
import { DuelRooms } from '../../duel/live/rooms.ts';
import { Rosters } from '../rosters.ts';
import { describeRound } from './describe-round.ts';
import { ClassRoundRow } from './entities.ts';
import { findPresent, noteTeacher } from './presence.ts';

/** A duel goes from the list once either of its pupils has been paired again, or has left the class. */
const LATEST_DUELS = `
  WITH seats AS (
    SELECT duel_id, player_id, seat, bot, first_name FROM class_duel_seats JOIN class_members USING (class_id, player_id)
    WHERE class_id = $1 AND paired_at > $2
  )
  SELECT host.duel_id AS id, host.first_name AS first, guest.first_name AS second, host.bot,
    (outcome ->> 'winner')::integer AS winner,
    CASE WHEN duels.id IS NOT NULL THEN 'over'
      WHEN EXISTS (SELECT FROM unfinished_duels WHERE player_id = host.player_id AND duel_id = host.duel_id) THEN 'live'
      ELSE 'off' END AS status
  FROM seats AS host
    LEFT JOIN seats AS guest ON guest.duel_id = host.duel_id AND guest.seat = 1
    LEFT JOIN duels ON duels.id = host.duel_id
  WHERE host.seat = 0 AND (host.bot IS NOT NULL OR guest.seat IS NOT NULL)
  ORDER BY host.first_name`;

/** What the teacher's desk and the board show. */
@Injectable()
export class DeskService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly rosters: Rosters,
    private readonly rooms: DuelRooms,
    private readonly clock: Clock,
  ) {}

  async look(teacher: Player, classId: string): Promise<LiveClass> {
    const { manager } = this.dataSource;
    const { name } = await this.rosters.taughtBy(manager, teacher, classId);
    const now = this.clock.now();
    await noteTeacher(manager, classId, now);
    const pupils = await this.rosters.pupilsOf(manager, classId);
    const here = new Set((await findPresent(manager, classId, now)).map(({ playerId }) => playerId));
    const round = await manager.findOneBy(ClassRoundRow, { classId });
    const duels = await manager.query<ClassDuel[]>(LATEST_DUELS, [
      classId,
      new Date(now - PRESENCE.lessonMs),
    ]);
    return {
      name,
      pupils: pupils.map(({ playerId, firstName }) => ({ firstName, isHere: here.has(playerId) })),
      round: round && (await describeRound(manager, round, { readerId: teacher.id, pupils, now })),
      duels: await Promise.all(duels.map((duel) => this.unlessCut(duel))),
    };
  }

  /** A duel whose process died is still unfinished in the database. Rounds must go on when rooms cannot be asked. */
  private async unlessCut(duel: ClassDuel): Promise<ClassDuel> {
    const isCut = duel.status === 'live' && !(await this.rooms.isLive(duel.id).catch(() => true));
    return isCut ? { ...duel, status: 'off' } : duel;
  }
}
