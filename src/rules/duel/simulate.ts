import { minBy } from '../lists.ts';
import { type Bot, nextWake, showBot, startBot, wakeBot } from './bot.ts';
import type { BotProfile } from './bots.ts';
import { advanceDuel, applyDuelInput, nextDeadline, startDuel } from './duel.ts';
import type { DuelEvent, DuelOutcome } from './events.ts';
import { type DuelPlan, type Pair, SEATS } from './plan.ts';
import type { Duel, DuelStep } from './state.ts';

export interface SimulatedDuel {
  readonly duel: Duel;
  readonly outcome: DuelOutcome;
  readonly events: readonly DuelEvent[];
  readonly durationMs: number;
}

/** Plays a duel between two bots. A seat with no profile does nothing. */
export function simulateDuel(plan: DuelPlan, profiles: Pair<BotProfile | null>): SimulatedDuel {
  let duel = startDuel(plan);
  let bots = SEATS.flatMap((seat): Bot[] => {
    const profile = profiles[seat];
    return profile ? [startBot(profile, plan, seat)] : [];
  });
  const events: DuelEvent[] = [];
  const take = (step: DuelStep): void => {
    duel = step.duel;
    events.push(...step.events);
    for (const event of step.events) bots = bots.map((bot) => showBot(bot, event, duel.now));
  };

  while (!duel.outcome) {
    const next = minBy(bots, nextWake);
    if (!next || nextDeadline(duel) <= nextWake(next)) {
      take(advanceDuel(duel, nextDeadline(duel)));
      continue;
    }
    const now = Math.max(duel.now, nextWake(next));
    const { bot, input } = wakeBot(next, now);
    bots = bots.map((other) => (other === next ? bot : other));
    if (input) take(applyDuelInput(duel, bot.seat, input, now));
  }
  return { duel, outcome: duel.outcome, events, durationMs: events.at(-1)?.at ?? 0 };
}
