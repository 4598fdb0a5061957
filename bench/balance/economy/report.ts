import { at, minBy } from '../../../src/rules/lists.ts';
import { median, printTable, verdict } from '../../table.ts';
import { type Account, SINKS, SOURCES } from '../zoo/adventurer.ts';
import { longestWait } from '../zoo/novelty.ts';
import { townsToJudge } from '../zoo/town.ts';
import { Career, type Temper } from './career.ts';
import { Surroundings } from './surroundings.ts';

const DAYS = 90;
const TOWNS = 5;
const FIRST_SEED = 5001;
const REPORTED_DAYS = [1, 3, 7, 15, 30, 45, 60, 75, DAYS];
const BANDS = { daysToNovelty: 3, firstBossDay: 60, manaSpent: 0.7, goldShare: 0.25 };
const ZOO_SINKS = SINKS.filter((sink) => sink !== 'gear' && sink !== 'defeats');

const KEEN: Temper = { name: 'keen', pace: 160, readsHangeul: true, battleShare: 0.5, daring: 1 };
const TEMPERS: readonly Temper[] = [
  { name: 'beginner', pace: 70, readsHangeul: false, battleShare: 0.5, daring: 0 },
  { name: 'reads Hangeul', pace: 120, readsHangeul: true, battleShare: 0.4, daring: 0 },
  KEEN,
];

type Careers = ReadonlyMap<Temper, readonly Career[]>;

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** The last boss ends the adventure, so the days after it wait for nothing. */
function waitOf({ days, lastBossDay }: Career): number {
  return longestWait(days.slice(0, lastBossDay ?? DAYS));
}

function manaSpentBy({ adventurer: { mana } }: Career): number {
  return (mana.inn + mana.spells + mana.breeding) / mana.earned;
}

function shareOf(
  accounts: readonly Account[],
  whole: readonly Account[] = SOURCES,
): (career: Career) => number {
  return ({ adventurer }) => adventurer.total(accounts) / adventurer.total(whole);
}

function printBands(careers: Careers): void {
  const rows = [...careers].map(([temper, own]) => {
    const atLeast = (least: number, shareIn: (career: Career) => number): string => {
      const shares = own.map(shareIn);
      const worst = Math.min(...shares);
      return `${percent(worst)} to ${percent(Math.max(...shares))} ${verdict(worst >= least)}`;
    };
    const wait = Math.max(...own.map(waitOf));
    const bossDays = own.map(({ lastBossDay }) => lastBossDay ?? Infinity);
    const isInTime =
      Math.min(...bossDays) >= BANDS.firstBossDay && (temper !== KEEN || median(bossDays) <= DAYS);
    return {
      player: temper.name,
      'days to something new (3)': `${wait} ${verdict(wait <= BANDS.daysToNovelty)}`,
      'last boss (from day 60; keen, by 90)': `${own.map(({ lastBossDay }) => lastBossDay ?? '-').join(' ')} ${verdict(isInTime)}`,
      'mana spent (70%)': atLeast(BANDS.manaSpent, manaSpentBy),
      'gear, of gold spent (25%)': atLeast(BANDS.goldShare, shareOf(['gear'], SINKS)),
      'zoo (25%)': atLeast(BANDS.goldShare, shareOf(ZOO_SINKS, SINKS)),
    };
  });
  printTable(`Ten minutes a day for ${DAYS} days, in each of ${TOWNS} towns`, rows);
}

function printCourse(careers: Careers): void {
  const rows = [...careers].flatMap(([{ name }, own]) =>
    (['level', 'wordsLearned', 'till'] as const).map((figure) => ({
      player: name,
      figure,
      ...Object.fromEntries(
        REPORTED_DAYS.map((day) => [`day ${day}`, median(own.map(({ days }) => at(days, day - 1)[figure]))]),
      ),
    })),
  );
  printTable('Their course: medians', rows);
}

function printBooks(careers: Careers): void {
  const rows = [...careers].flatMap(([{ name }, own]) =>
    own.map((career) => {
      const { adventurer, battles, player, surroundings } = career;
      const { earned, inn, spells, breeding } = adventurer.mana;
      return {
        player: name,
        town: surroundings.town.competition.seed,
        'min/day': (player.playedMs / 60_000 / DAYS).toFixed(1),
        'battles won': `${battles.won}/${battles.fought}`,
        wait: waitOf(career),
        mana: earned,
        'inn, spells, breeding': [inn, spells, breeding].join(' '),
        gold: adventurer.total(SOURCES),
        'visitors, fights, quests': (['visitors', 'fights', 'quests'] as const)
          .map((source) => percent(shareOf([source])(career)))
          .join(' '),
        'gear, zoo, defeats': [['gear'] as const, ZOO_SINKS, ['defeats'] as const]
          .map((sinks) => percent(shareOf(sinks)(career)))
          .join(' '),
      };
    }),
  );
  printTable('Their books, with gold in shares of what was earned', rows);
}

function printDiary({ temper, days }: Career): void {
  const rows = days.flatMap(({ novelties, level, wordsLearned }, day) =>
    novelties.length > 0 ? { day: day + 1, level, learned: wordsLearned, new: novelties.join(', ') } : [],
  );
  printTable(`The ${DAYS} days with the longest wait: ${temper.name}`, rows);
}

export function balanceEconomy(): void {
  const homes = townsToJudge(TOWNS, FIRST_SEED).map((town) => new Surroundings(town));
  const careers: Careers = new Map(
    TEMPERS.map((temper, index) => [
      temper,
      homes.map((home) => {
        const career = new Career(temper, home, home.town.competition.seed * TEMPERS.length + index);
        while (career.days.length < DAYS) career.playDay();
        return career;
      }),
    ]),
  );
  printDiary(minBy([...careers.values()].flat(), (career) => -waitOf(career))!);
  printCourse(careers);
  printBooks(careers);
  printBands(careers);
}
