import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { BattleOutcome, BattleRequest } from '../../api/battles.ts';
import type { Player } from '../../api/players.ts';
import type { MonsterEntry } from '../../content/monsters/index.ts';
import type { BattleChoices } from '../../rules/combat/battle/deal.ts';
import type { BattlePlan } from '../../rules/combat/battle/plan.ts';
import type { BattleSummary } from '../../rules/combat/battle/summary.ts';
import type { MonsterKey } from '../../rules/combat/monster.ts';
import { Hook } from '../hook.ts';

export interface Victory {
  /** The battle's id, which is also its run's and its fight's. */
  readonly id: string;
  readonly playerId: string;
  readonly monster: MonsterEntry;
  /** Against this monster, this one included. */
  readonly wins: number;
  readonly plan: BattlePlan;
  readonly summary: BattleSummary;
  /** When it was played, which may be long before it arrived. */
  readonly endedAt: Date;
}

export interface WordsWanted extends Pick<BattleRequest, 'hears' | 'language'> {
  /** For each skill. */
  readonly count: number;
  readonly hardest: boolean;
  readonly seed: number;
}

/** What a player can be asked. */
export interface Repertoire extends Pick<
  BattleChoices,
  'words' | 'wellKnownIds' | 'spare' | 'lexicon' | 'letters' | 'known'
> {
  /** How many reviews are due in all. */
  readonly due: number;
  /** Or needs none. */
  readonly hasHadLesson: boolean;
}

@Injectable()
export class CombatHooks {
  /** Answered by `learning` alone, outside any transaction. */
  readonly repertoire = new Hook<[Player, WordsWanted], Repertoire>();
  /** Whether the player has studied the present and the past. Called outside any transaction. */
  readonly conjugates = new Hook<[playerId: string], boolean>();
  /** The monsters whose lair is on the player's map. It may be called in a transaction. */
  readonly lairsFound = new Hook<[EntityManager, playerId: string], readonly MonsterKey[]>();
  /** Called once for each won battle, under the hero's lock, once it is paid. What it returns joins the outcome. */
  readonly won = new Hook<[EntityManager, Victory], Partial<BattleOutcome>>();
}
