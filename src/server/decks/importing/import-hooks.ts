import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { AnkiSchedules } from '../../../rules/decks/word-list.ts';

export interface WordSchedule {
  readonly wordId: string;
  readonly anki: AnkiSchedules;
}

/** Called for each batch, in its transaction, once its words are stored. What it writes must go with them. */
export type ScheduleListener = (
  manager: EntityManager,
  playerId: string,
  schedules: readonly WordSchedule[],
) => Promise<void>;

/** Where later features register with imports. */
@Injectable()
export class ImportHooks {
  readonly scheduleListeners: ScheduleListener[] = [];
}
