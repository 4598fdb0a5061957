import type { EntityManager } from 'typeorm';
import type { ClassRound } from '../../../api/class-live.ts';
import { phaseOf } from '../../../rules/classes/live/phase.ts';
import { standingsOf } from '../../../rules/classes/live/standings.ts';
import type { ClassMemberRow } from '../entities.ts';
import { type ClassRoundRow, RoundEntryRow } from './entities.ts';

export interface Reading {
  readonly readerId: string;
  /** Someone who has left the class since they played is not shown. */
  readonly pupils: readonly ClassMemberRow[];
  readonly now: number;
}

export async function describeRound(
  manager: EntityManager,
  { id, mode, source, deckNames, length, endsAt }: ClassRoundRow,
  { readerId, pupils, now }: Reading,
): Promise<ClassRound> {
  const rows = await manager.findBy(RoundEntryRow, { roundId: id });
  const entries = pupils.flatMap(({ playerId, firstName }) =>
    rows.filter((row) => row.playerId === playerId).map((row) => ({ ...row, firstName })),
  );
  const isResultAwaited = entries.some(({ runId }) => runId !== null);
  const phase = phaseOf(endsAt.getTime(), now, isResultAwaited);
  const standings = standingsOf(
    entries.map(({ tally }) => tally),
    length,
  );
  const showsReports = phase !== 'over';
  const runners = entries.map(({ playerId, firstName, tally, runWords, runScore }, index) => ({
    firstName,
    isMe: playerId === readerId,
    words: Math.min(length, tally.cleared.length + (showsReports ? runWords : 0)),
    score: tally.score + (showsReports ? runScore : 0),
    standing: standings[index] ?? null,
    hasFinished: tally.cleared.length >= length,
  }));
  return { id, mode, source, deckNames, length, phase, runners };
}
