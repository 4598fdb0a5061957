import { QUICK_MONSTERS } from '../../../src/content/monsters/index.ts';
import { changeEndurance, recoverEndurance } from '../../../src/rules/character/endurance.ts';
import { NEW_HERO, type Hero } from '../../../src/rules/character/hero.ts';
import { quoteRest } from '../../../src/rules/character/inn.ts';
import { gainXp } from '../../../src/rules/character/levels.ts';
import { raiseStats, type Stat, withPoint } from '../../../src/rules/character/stats.ts';
import { aftermathOf } from '../../../src/rules/combat/aftermath.ts';
import { resolveFight, type Matchup } from '../../../src/rules/combat/fight.ts';
import { oddsOf } from '../../../src/rules/combat/odds.ts';
import { FIGHT_ENDURANCE } from '../../../src/rules/combat/tuning.ts';
import { at, minBy, sum } from '../../../src/rules/lists.ts';
import type { Random } from '../../../src/rules/random.ts';
import { rewardsOf, type RunRewards } from '../../../src/rules/runs/rewards.ts';
import type { RunSummary } from '../../../src/rules/runs/summary.ts';
import { DAY_MS } from '../../../src/rules/time.ts';
import type { Breed } from '../../../src/rules/zoo/trade/goods.ts';
import { quoteSaleToTown } from '../../../src/rules/zoo/trade/prices.ts';

/** To choose a monster, watch the fight and read its result. */
const FIGHT_MS = 15_000;
const SAFE = { winRate: 0.95, fights: 20 };

export const SOURCES = ['visitors', 'welcome', 'fights', 'quests', 'sales'] as const;
export const SINKS = [
  'adoptions',
  'enclosures',
  'decorations',
  'facilities',
  'levels',
  'plots',
  'offers',
  'food',
  'tax',
  'gear',
  'defeats',
] as const;

export type Account = (typeof SOURCES)[number] | (typeof SINKS)[number];

/** A hero, and their gold in and out by account. */
export class Adventurer {
  hero: Hero = NEW_HERO;
  readonly totals = new Map<Account, number>();
  readonly mana = { earned: 0, inn: 0, spells: 0, breeding: 0 };
  private readonly paidToday = new Map<string, number>();

  /** `build` lists the stats that are raised, in turn. */
  constructor(
    private readonly random: Random,
    private readonly build: readonly Stat[] = ['force'],
  ) {}

  total(accounts: readonly Account[]): number {
    return sum(accounts.map((account) => this.totals.get(account) ?? 0));
  }

  spendMana(use: 'inn' | 'spells' | 'breeding', mana: number): void {
    this.change({ mana: this.hero.mana - mana });
    this.mana[use] += mana;
  }

  enter(account: Account, gold: number): void {
    if (this.hero.gold + gold < 0) throw new RangeError(`There is not enough gold for ${account}.`);
    this.change({ gold: this.hero.gold + gold });
    this.totals.set(account, (this.totals.get(account) ?? 0) + Math.abs(gold));
  }

  change(figures: Partial<Hero>): void {
    this.hero = { ...this.hero, ...figures };
  }

  sell(animal: Breed): void {
    const { price, tax } = quoteSaleToTown({ kind: 'animal', ...animal });
    this.enter('sales', price);
    this.enter('tax', -tax);
  }

  wake(): void {
    this.change(recoverEndurance(this.hero, DAY_MS));
    this.paidToday.clear();
  }

  reward(
    run: RunSummary,
    rule: (run: RunSummary, paid: Map<string, number>) => RunRewards = rewardsOf,
  ): void {
    const { xp, mana, paidKeys } = rule(run, this.paidToday);
    this.mana.earned += mana;
    for (const key of paidKeys) this.paidToday.set(key, (this.paidToday.get(key) ?? 0) + 1);
    this.change({ mana: this.hero.mana + mana });
    this.gain(xp);
  }

  /** Fights the richest monster that is safe, and rests when none is, until time or mana runs out. */
  fightFor(durationMs: number): void {
    for (let leftMs = durationMs; leftMs >= FIGHT_MS; leftMs -= FIGHT_MS) {
      const matchup = this.safeMatchup() ?? this.restedMatchup();
      if (!matchup) return;
      const fight = resolveFight(matchup, this.random.below(2 ** 32));
      const { hpCurrent, losses } = aftermathOf(this.hero, fight);
      this.change({
        hpCurrent,
        ...recoverEndurance(changeEndurance(this.hero, -losses.endurance), FIGHT_MS),
      });
      this.enter('fights', fight.loot.gold);
      this.enter('defeats', -losses.gold);
      this.gain(fight.loot.xp);
    }
  }

  gain(xp: number): void {
    this.change(gainXp(this.hero, xp));
    while (this.hero.statPoints > 0) {
      const stat = at(this.build, sum(Object.values(this.hero.stats)) % this.build.length);
      this.change(raiseStats(this.hero, withPoint(this.hero.stats, stat)));
    }
  }

  rest(): void {
    const { mana, hp, endurance } = quoteRest(this.hero);
    this.spendMana('inn', mana);
    this.change({ hpCurrent: this.hero.hpCurrent + hp, ...changeEndurance(this.hero, endurance) });
  }

  private safeMatchup(): Matchup | undefined {
    const { hero } = this;
    if (hero.enduranceCurrent < FIGHT_ENDURANCE) return undefined;
    const matchups = QUICK_MONSTERS.map((monster): Matchup => ({ hero, monster, attackType: 'melee' }));
    const safe = matchups.filter((matchup) => oddsOf(matchup, SAFE.fights).winRate >= SAFE.winRate);
    return minBy(safe, ({ monster }) => -monster.goldMax);
  }

  private restedMatchup(): Matchup | undefined {
    this.rest();
    return this.safeMatchup();
  }
}
