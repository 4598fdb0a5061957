import { at } from '../../../src/rules/lists.ts';
import type { Random } from '../../../src/rules/random.ts';
import { DAY_MS } from '../../../src/rules/time.ts';
import { WELCOME_GOLD } from '../../../src/rules/zoo/catalogue.ts';
import type { Adventurer } from './adventurer.ts';
import { Estate, THEME_SPECIES, type Resident } from './estate.ts';
import { fetchYoung, startBreeding } from './laboratory.ts';
import { goShopping, type Wishes } from './shopping.ts';
import { PLAYS_AT_MS, type Session } from './study.ts';
import type { Town } from './town.ts';

const BREEDS_EVERY_DAYS = 3;
/** The seeds join the world a week apart, so that each season is someone's first. */
const JOINS_EVERY_DAYS = 7;

/** A player's daily round of their zoo, after study. */
export class Keeper {
  readonly estate: Estate;
  private readonly joinedAt: number;
  private readonly had: Set<string>;
  private young: Resident | undefined;

  constructor(
    town: Town,
    private readonly adventurer: Adventurer,
    private readonly random: Random,
  ) {
    this.joinedAt = (town.competition.seed - 1) * JOINS_EVERY_DAYS * DAY_MS;
    this.estate = new Estate(town, this.joinedAt + PLAYS_AT_MS);
    this.had = new Set(this.estate.fixtures.map(({ kind }) => kind));
  }

  collect({ endedAt }: Session): number {
    const gold = this.estate.collect(this.joinedAt + endedAt);
    this.adventurer.enter('visitors', gold);
    return gold;
  }

  /** Names what was bought for the first time. `wishes` have the first call on the gold. */
  tend(session: Session, day: number, wishes?: Wishes): string[] {
    const { estate, adventurer, had } = this;
    const now = this.joinedAt + session.endedAt;
    if (estate.animals.length === 0 && session.hasEarnedStarter) {
      const species = at(THEME_SPECIES, 0);
      estate.welcome({ species, coat: 'natural', theme: 0, origin: 'starter' });
      adventurer.enter('welcome', WELCOME_GOLD);
      had.add(species);
    }
    if (this.young) fetchYoung(this.young, estate, adventurer);
    const bought = goShopping(estate, session, adventurer, now, wishes);
    this.young = day % BREEDS_EVERY_DAYS === 0 ? startBreeding(estate, adventurer, this.random) : undefined;
    estate.forecast(session, now);
    return bought.filter((name) => !had.has(name) && had.add(name));
  }
}
