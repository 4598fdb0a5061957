import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { RunOutcome } from '../../api/run-outcome.ts';
import type { Item, RunPlan } from '../../rules/runs/plan.ts';
import type { AnyEngine } from '../../rules/runs/replay.ts';
import type { RunRewards } from '../../rules/runs/rewards.ts';
import type { RunSummary } from '../../rules/runs/summary.ts';
import type { Change, LockedHero } from '../character/ledger.ts';
import { Hook } from '../hook.ts';
import type { VerifiedRun } from './stored-runs.ts';

/** What one player did in a game, once the server has checked it. */
export interface VerifiedPlay {
  /** The ticket's id, if the game had one. */
  readonly id?: string;
  readonly playerId: string;
  /** As given when the game was issued. */
  readonly source: string;
  readonly plan: RunPlan;
  readonly summary: RunSummary;
  /** The instant that stands for 0 on the run's clock: when it was played, not when it was opened or delivered. */
  readonly startedAt: number;
  /** On that clock, when the player finished typing something other than a block, such as an attack. */
  readonly busyUntil?: readonly number[];
}

export interface BonusClaim extends Pick<VerifiedPlay, 'playerId' | 'source' | 'summary'> {
  readonly endedAt: Date;
  /** It was played during a run that paid, and must earn nothing. */
  readonly overlapped: boolean;
}

export interface Bonus {
  readonly payments: readonly { readonly change: Change; readonly sourceKey: string }[];
  readonly outcome: Partial<RunOutcome>;
}

export interface Settled {
  readonly hero: LockedHero;
  readonly outcome: Partial<RunOutcome>;
}

/** How a kind of run that a later feature owns is replayed and paid. */
export interface OwnRules {
  readonly engine: AnyEngine;
  readonly rewardsOf: (summary: RunSummary, paidToday: ReadonlyMap<string, number>) => RunRewards;
  /** Called once, under the character's lock, after those rewards. An overlapped run is settled too. */
  settle(manager: EntityManager, hero: LockedHero, run: VerifiedRun): Promise<Settled>;
}

export interface WordMarks {
  readonly known: readonly string[];
  readonly suspended: readonly string[];
}

@Injectable()
export class RunHooks {
  /** Null for a plan of another kind. */
  readonly ownRules = new Hook<[RunPlan], OwnRules | null>();
  /** The words that a recall run treats as known, or leaves out. */
  readonly marks = new Hook<[EntityManager, playerId: string], WordMarks>();
  /** How to adapt each item of a recall run to its player. */
  readonly itemEdits = new Hook<[EntityManager, playerId: string, RunPlan], (item: Item) => Item>();
  /** What a solo run earns on top of its own rewards, if anything. Called under the character's lock. */
  readonly bonuses = new Hook<[EntityManager, BonusClaim], Bonus | null>();
  /** Called once for each result, under the character's lock. What it returns is added to a solo run's outcome. */
  readonly verified = new Hook<[EntityManager, VerifiedPlay], Partial<RunOutcome>>();
}
