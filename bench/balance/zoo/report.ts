import { at, minBy, sum } from '../../../src/rules/lists.ts';
import { median, printTable, verdict } from '../../table.ts';
import { SINKS, SOURCES, type Account } from './adventurer.ts';
import { COLLECTOR, FIGHTER, STUDENTS, type Habit } from './habits.ts';
import { playMonth, type DayPlayed, type Month } from './month.ts';
import { longestWait } from './novelty.ts';
import { DAYS, studyMonth } from './study.ts';
import { townsToJudge, type Town } from './town.ts';

const WORLDS = 16;
const FIRST_SEED = 1001;
/** Months of study for each habit, which the worlds take in turn. */
const STUDIES = 2;
const BANDS = { daysToNovelty: 3, timesCollector: 3, timesFighter: 1 };

type Months = ReadonlyMap<Habit, readonly Month[]>;

function printBands(months: Months): void {
  const rows = STUDENTS.map((habit) => {
    const own = months.get(habit)!;
    const ratioTo = (other: Habit): number =>
      Math.min(...own.map(({ earned }, world) => earned / at(months.get(other)!, world).earned));
    const isWelcomed = own.every(({ days }) => at(days, 0).animals > 0 && at(days, 0).novelties.length > 0);
    const wait = Math.max(...own.map(({ days }) => longestWait(days)));
    const [collector, fighter] = [ratioTo(COLLECTOR), ratioTo(FIGHTER)];
    return {
      student: habit.name,
      'animal and purchase on day 1': verdict(isWelcomed),
      [`days to something new (${BANDS.daysToNovelty})`]: `${wait} ${verdict(wait <= BANDS.daysToNovelty)}`,
      [`x collector (${BANDS.timesCollector})`]: `${collector.toFixed(2)} ${verdict(collector >= BANDS.timesCollector)}`,
      [`x fighter (over ${BANDS.timesFighter})`]: `${fighter.toFixed(2)} ${verdict(fighter > BANDS.timesFighter)}`,
    };
  });
  printTable(`Ten minutes a day for ${DAYS} days, in the worst of ${WORLDS} worlds`, rows);
}

function printOutcomes(months: Months): void {
  const rows = [...months].map(([{ name }, own]) => {
    const atEnd = (figure: Exclude<keyof DayPlayed, 'novelties'>): number =>
      median(own.map(({ days }) => at(days, DAYS - 1)[figure]));
    const earned = own.map((month) => month.earned);
    return {
      player: name,
      earned: `${median(earned)} (${Math.min(...earned)} to ${Math.max(...earned)})`,
      'typing min/day': median(own.map((month) => month.studyMinutesADay)).toFixed(1),
      learned: atEnd('wordsLearned'),
      hero: median(own.map((month) => month.heroLevel)),
      zoo: atEnd('level'),
      animals: atEnd('animals'),
      popularity: atEnd('popularity'),
      'last till': atEnd('collected'),
    };
  });
  printTable(`After ${DAYS} days: medians`, rows);
}

function printBooks(months: Months, title: string, accounts: readonly Account[]): void {
  const mean = (own: readonly Month[], account: Account): number =>
    Math.round(sum(own.map(({ totals }) => totals.get(account) ?? 0)) / own.length);
  const rows = [...months].map(([{ name }, own]) => ({
    player: name,
    ...Object.fromEntries(accounts.map((account) => [account, mean(own, account)])),
  }));
  printTable(title, rows);
}

function printDiary(name: string, { days }: Month): void {
  const rows = days.map(({ collected, wordsLearned, animals, novelties }, day) => ({
    day: day + 1,
    till: collected,
    learned: wordsLearned,
    animals,
    new: novelties.join(', '),
  }));
  printTable(`The month with the longest wait: ${name}`, rows);
}

function playEverywhere(habit: Habit, towns: readonly Town[]): Month[] {
  const studies = towns.slice(0, STUDIES).map(({ competition }) => studyMonth(habit, competition.seed));
  return towns.map((town, index) => playMonth(habit, at(studies, index % STUDIES), town));
}

export function balanceZoo(): void {
  const towns = townsToJudge(WORLDS, FIRST_SEED);
  const months: Months = new Map(
    [...STUDENTS, COLLECTOR, FIGHTER].map((habit) => [habit, playEverywhere(habit, towns)]),
  );
  const played = STUDENTS.flatMap((habit) => months.get(habit)!.map((month) => ({ habit, month })));
  const slowest = minBy(played, ({ month }) => -longestWait(month.days))!;
  printDiary(slowest.habit.name, slowest.month);
  printOutcomes(months);
  printBooks(
    months,
    "Gold's sources: means",
    SOURCES.filter((source) => source !== 'quests'),
  );
  printBooks(
    months,
    "Gold's sinks: means",
    SINKS.filter((sink) => sink !== 'gear'),
  );
  printBands(months);
}
