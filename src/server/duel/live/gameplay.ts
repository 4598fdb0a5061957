import { type Bot, nextWake, showBot, startBot, wakeBot } from '../../../rules/duel/bot.ts';
import { type BotLevel, BOTS } from '../../../rules/duel/bots.ts';
import { advanceDuel, applyDuelInput, nextDeadline, startDuel } from '../../../rules/duel/duel.ts';
import type { DuelEvent, DuelInput } from '../../../rules/duel/events.ts';
import { type DuelPlan, type Pair, pairOf, type Seat, SEATS } from '../../../rules/duel/plan.ts';
import type { Duel, DuelStep } from '../../../rules/duel/state.ts';
import type { RunEvent } from '../../../rules/runs/run-state.ts';
import { summarise } from '../../../rules/runs/summary.ts';
import type { Played } from '../booking.ts';

const BOT_SEAT = 1;

/** A duel in play: its rules, its bot and its record. Every instant is on the duel's clock. */
export class Gameplay {
  readonly events: DuelEvent[] = [];
  private readonly runEvents: Pair<RunEvent[]> = [[], []];
  private duel: Duel;
  private bot: Bot | null;
  private readonly deferred: { seat: Seat; input: DuelInput; now: number }[] = [];
  /** Before this instant no block lands and no gust is due, so an edit of the text causes no event. */
  private quietUntil = 0;

  constructor(plan: DuelPlan, bot: BotLevel | null) {
    this.duel = startDuel(plan);
    this.bot = bot && startBot(BOTS[bot], plan, BOT_SEAT);
  }

  get isOver(): boolean {
    return this.duel.outcome !== null;
  }

  /** When something next happens with no input from a person. */
  get nextAt(): number {
    return Math.min(nextDeadline(this.duel), this.bot ? nextWake(this.bot) : Infinity);
  }

  advanceTo(now: number): void {
    this.catchUp(now);
    this.take(advanceDuel(this.duel, now));
    this.findQuiet();
  }

  apply(seat: Seat, input: DuelInput, now: number): void {
    this.catchUp(now);
    this.take(applyDuelInput(this.duel, seat, input, now));
    this.findQuiet();
  }

  /**
   * Keeps for later an edit that nobody would see, and returns whether it did. Among hundreds of duels, a word's
   * keys cost much less together than one by one, each with its duel out of the processor's cache.
   */
  defer(seat: Seat, input: DuelInput, now: number): boolean {
    if (input.type !== 'text' || now >= this.quietUntil) return false;
    this.deferred.push({ seat, input, now });
    return true;
  }

  /** Null until it is over. */
  played(): Played | null {
    const { plan, outcome, sides } = this.duel;
    if (!outcome) return null;
    const summaries = pairOf((seat) => summarise(sides[seat].run, this.runEvents[seat]));
    return { plan, outcome, summaries, events: this.events, durationMs: this.events.at(-1)?.at ?? 0 };
  }

  private findQuiet(): void {
    this.quietUntil = this.isOver ? 0 : this.nextAt - this.duel.plan.tuning.latencyMs;
  }

  /** Each deferred edit is applied at the instant that it arrived, so the duel is the same as if it had not waited. */
  private catchUp(until: number): void {
    for (const { seat, input, now } of this.deferred.splice(0))
      this.take(applyDuelInput(this.duel, seat, input, now));
    this.playBot(until);
  }

  /** Each key falls at its own instant, so a late timer does not slow the bot. */
  private playBot(until: number): void {
    while (this.bot && this.nextAt <= until) {
      const now = Math.max(this.duel.now, this.nextAt);
      if (nextDeadline(this.duel) <= now) {
        this.take(advanceDuel(this.duel, now));
        continue;
      }
      const { bot, input } = wakeBot(this.bot, now);
      this.bot = bot;
      if (input) this.take(applyDuelInput(this.duel, BOT_SEAT, input, now));
    }
  }

  private take({ duel, events, runEvents }: DuelStep): void {
    this.duel = duel;
    for (const seat of SEATS) this.runEvents[seat].push(...runEvents[seat]);
    for (const event of events) {
      this.events.push(event);
      this.bot &&= showBot(this.bot, event, duel.now);
    }
  }
}
