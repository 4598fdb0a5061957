import type { BattleOutcome, BattleRequest } from '../../api/battles.ts';
import type { RunOutcome } from '../../api/run-outcome.ts';
import type { RunTicket } from '../../api/runs.ts';
import { BATTLE_ENGINE } from '../../rules/combat/battle/battle.ts';
import { type Fighter, playBattle } from '../../rules/combat/battle/fighter.ts';
import { type BattlePlan, isBattlePlan } from '../../rules/combat/battle/plan.ts';
import { RHYTHM } from '../../rules/combat/battle/tuning.ts';
import type { RunLog } from '../../rules/runs/log.ts';
import { typistAt } from '../../rules/runs/typist/typist.ts';
import type { Client } from './client.ts';
import type { TestClock } from './clock.ts';
import { sendResult } from './runs.ts';

export type BattleTicket = RunTicket & { readonly plan: BattlePlan };

export const USUAL_BATTLE: BattleRequest = {
  monsterKey: 'tadpole',
  attack: 'melee',
  pace: 120,
  language: 'en',
};

export async function startBattle(
  client: Client,
  choices: Partial<BattleRequest> = {},
  headers: Record<string, string> = {},
): Promise<BattleTicket> {
  const { plan, ...ticket } = await client.call('POST /api/app/battles', {
    body: { ...USUAL_BATTLE, ...choices },
    headers,
  });
  if (!isBattlePlan(plan)) throw new Error(`A battle was issued as a "${plan.kind}" run.`);
  return { ...ticket, plan };
}

/** The log of a good typist who recalls every word. */
export function fightWell({ plan }: BattleTicket, fighter: Partial<Fighter> = {}): RunLog {
  return playBattle(plan, { typist: typistAt(200), recall: 1000, ...fighter }, 1).log;
}

/** The log of a player who types nothing, and leaves at this instant if the battle still goes on. */
export function standIdle({ plan }: BattleTicket, quitAt: number = RHYTHM.limitMs): RunLog {
  const { run } = BATTLE_ENGINE.advance(BATTLE_ENGINE.start(plan), quitAt);
  return {
    version: plan.version,
    inputs: run.ending ? [] : [{ type: 'quit', at: quitAt }],
    endedAt: run.now,
  };
}

/** Lets the log's time pass, and sends it. */
export async function finishBattle(
  client: Client,
  clock: TestClock,
  ticket: BattleTicket,
  log: RunLog = fightWell(ticket),
): Promise<RunOutcome & { battle: BattleOutcome }> {
  clock.advance(log.endedAt);
  const { battle, ...outcome } = await sendResult(client, ticket, log);
  if (!battle) throw new Error('The outcome of a battle does not tell of it.');
  return { ...outcome, battle };
}
