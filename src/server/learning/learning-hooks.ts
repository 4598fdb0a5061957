import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { DueReviews } from '../../api/memory.ts';
import { Hook } from '../hook.ts';

@Injectable()
export class LearningHooks {
  /** A player's memory, decks or finished lessons have changed. Called under the character's lock. */
  readonly changed = new Hook<[EntityManager, playerId: string]>();
  /** What else than words is due, for Review's badge. */
  readonly due = new Hook<[playerId: string], DueReviews>();
}
