import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { DataSource, type EntityManager, MoreThan } from 'typeorm';
import type { ClassSummary, Door } from '../../api/classes.ts';
import type { Player } from '../../api/players.ts';
import { CLASS_LIMITS, CODE_LENGTHS, WRONG_CODES } from '../../rules/classes/tuning.ts';
import { Clock } from '../clock.ts';
import { tidyCode } from '../codes.ts';
import { DeckHooks } from '../decks/deck-hooks.ts';
import { ApiError } from '../http/api-error.ts';
import { Attempts } from '../players/attempts.ts';
import { fingerprint } from '../players/fingerprint.ts';
import { PlayerRow } from '../players/player.entity.ts';
import { PlayersService, type Session } from '../players/players.service.ts';
import { listAssignments, subjectsOf } from './assignments.ts';
import { ClassMemberRow, ClassRow, ReturnCodeRow } from './entities.ts';
import { requireFreeName } from './first-names.ts';
import { followDeck } from './following.ts';
import { requireNoPassword } from './passwords.ts';
import { findClass, Rosters } from './rosters.ts';
import { summaryOf } from './summaries.ts';

/** Someone who has typed a code. */
export interface Knock {
  readonly player: Player;
  readonly request: FastifyRequest;
  readonly code: string;
}

function requireWelcome({ teacherId, isOpen }: ClassRow, player: Player): void {
  if (teacherId === player.id)
    throw new ApiError('own_class', 'You teach this class, so you cannot join it.');
  if (!isOpen) throw new ApiError('class_closed', 'The teacher has closed this class to new pupils.');
}

async function describeDoor(
  manager: EntityManager,
  kind: Door['kind'],
  { name, teacherId }: ClassRow,
  member: ClassMemberRow | null,
): Promise<Door> {
  const teacher = await manager.findOneByOrFail(PlayerRow, { id: teacherId });
  return { kind, className: name, teacherName: teacher.name, firstName: member?.firstName ?? null };
}

/** The two ways in: the class's code for a new pupil, and a return code for one at another computer. */
@Injectable()
export class DoorsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly rosters: Rosters,
    private readonly players: PlayersService,
    private readonly attempts: Attempts,
    private readonly deckHooks: DeckHooks,
    private readonly clock: Clock,
  ) {}

  describe(knock: Knock): Promise<Door> {
    return this.tryCode(knock, async (manager, code) => {
      if (code.length === CODE_LENGTHS.return) {
        const member = await this.findReturning(manager, code);
        const row = member && (await findClass(manager, { id: member.classId }));
        return row && describeDoor(manager, 'return', row, member);
      }
      const row = await findClass(manager, { code });
      if (!row) return null;
      const member = await manager.findOneBy(ClassMemberRow, { classId: row.id, playerId: knock.player.id });
      if (!member) requireWelcome(row, knock.player);
      return describeDoor(manager, 'class', row, member);
    });
  }

  /** For a member it changes nothing, so that it can be sent again. */
  join(knock: Knock, firstName: string): Promise<ClassSummary> {
    const { player } = knock;
    return this.tryCode(knock, async (manager, code) => {
      await this.players.lock(manager, player.id);
      const row = await findClass(manager, { code }, { lock: true });
      if (!row) return null;
      const members = await this.rosters.pupilsOf(manager, row.id);
      if (!members.some(({ playerId }) => playerId === player.id)) {
        requireWelcome(row, player);
        if (members.length >= CLASS_LIMITS.pupils)
          throw new ApiError('class_full', `A class has at most ${CLASS_LIMITS.pupils} pupils.`);
        requireFreeName(members, firstName);
        await this.enrol(manager, row.id, player.id, firstName);
      }
      return summaryOf(manager, player.id, row.id);
    });
  }

  /** A refusal leaves the code as it was. */
  comeBack(knock: Knock, abandonGuest: boolean): Promise<Session> {
    return this.tryCode(knock, async (manager, code) => {
      const member = await this.findReturning(manager, code);
      if (!member) return null;
      const { id, name, language } = await this.players.lock(manager, member.playerId);
      // Under the lock, neither a new password nor another use of the code can come in between.
      await requireNoPassword(manager, id);
      const { affected } = await manager.delete(ReturnCodeRow, { codeHash: fingerprint(code) });
      if (affected === 0) return null;
      if (knock.player.id !== id) await this.players.leaveSession(manager, knock.request, abandonGuest);
      return { player: { id, name, language }, token: await this.players.openSession(manager, id) };
    });
  }

  private async enrol(
    manager: EntityManager,
    classId: string,
    playerId: string,
    firstName: string,
  ): Promise<void> {
    if ((await manager.countBy(ClassMemberRow, { playerId })) >= CLASS_LIMITS.attended)
      throw new ApiError('too_many_classes', `You can attend at most ${CLASS_LIMITS.attended} classes.`);
    await manager.insert(ClassMemberRow, {
      classId,
      playerId,
      firstName,
      joinedAt: new Date(this.clock.now()),
    });
    for (const deckId of subjectsOf(await listAssignments(manager, classId), 'deck'))
      await followDeck(manager, this.deckHooks, deckId, [playerId]);
  }

  private async findReturning(manager: EntityManager, code: string): Promise<ClassMemberRow | null> {
    const expiresAt = MoreThan(new Date(this.clock.now()));
    const found = await manager.findOneBy(ReturnCodeRow, { codeHash: fingerprint(code), expiresAt });
    if (!found) return null;
    await requireNoPassword(manager, found.playerId);
    return manager.findOneBy(ClassMemberRow, { classId: found.classId, playerId: found.playerId });
  }

  /** `open` answers null for a wrong code, which counts against the player and their address. */
  private async tryCode<T>(
    { player, request, code }: Knock,
    open: (manager: EntityManager, code: string) => Promise<T | null>,
  ): Promise<T> {
    const limits = [
      { key: ['class-code', 'player', player.id], ...WRONG_CODES.byPlayer },
      { key: ['class-code', 'address', request.ip], ...WRONG_CODES.byAddress },
    ];
    const opened = await this.attempts.limit(limits, () =>
      this.dataSource.transaction((manager) => open(manager, tidyCode(code))),
    );
    if (opened === null)
      throw new ApiError('class_code_not_found', 'This code is wrong, used or out of date.');
    return opened;
  }
}
