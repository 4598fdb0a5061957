import { sum } from '../../../src/rules/lists.ts';
import { createRandom } from '../../../src/rules/random.ts';
import { attractivenessOf, popularityOf } from '../../../src/rules/zoo/appeal.ts';
import { Adventurer, SOURCES, type Account } from './adventurer.ts';
import type { Habit } from './habits.ts';
import { Keeper } from './keeper.ts';
import type { Session } from './study.ts';
import type { Town } from './town.ts';

export interface DayPlayed {
  readonly collected: number;
  /** The species, levels and kinds of fixture first had on this day. */
  readonly novelties: readonly string[];
  readonly animals: number;
  readonly level: number;
  readonly popularity: number;
  readonly wordsLearned: number;
}

export interface Month {
  readonly days: readonly DayPlayed[];
  readonly totals: ReadonlyMap<Account, number>;
  readonly earned: number;
  readonly studyMinutesADay: number;
  readonly heroLevel: number;
}

export function playMonth(habit: Habit, sessions: readonly Session[], town: Town): Month {
  const random = createRandom(town.competition.seed);
  const adventurer = new Adventurer(random);
  const keeper = new Keeper(town, adventurer, random);
  const { estate } = keeper;
  const days = sessions.map((session, day): DayPlayed => {
    adventurer.wake();
    const collected = keeper.collect(session);
    for (const run of session.runs) adventurer.reward(run);
    if (habit.fights) adventurer.fightFor(session.spareMs);
    return {
      collected,
      novelties: habit.keepsZoo ? keeper.tend(session, day) : [],
      animals: estate.animals.length,
      level: estate.level,
      popularity: popularityOf(attractivenessOf(estate.exhibitWith(session.today))),
      wordsLearned: session.wordsLearned,
    };
  });
  const { totals, hero } = adventurer;
  return {
    days,
    totals,
    earned: adventurer.total(SOURCES),
    studyMinutesADay: sum(sessions.map(({ typedMs }) => typedMs)) / 60_000 / sessions.length,
    heroLevel: hero.level,
  };
}
