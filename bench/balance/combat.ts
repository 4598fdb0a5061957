import { QUICK_MONSTERS, MONSTERS_BY_KEY, type MonsterEntry } from '../../src/content/monsters/index.ts';
import { NEW_HERO } from '../../src/rules/character/hero.ts';
import { hpMaxOf, STATS, withPoint, type Stat, type Stats } from '../../src/rules/character/stats.ts';
import { STAT_POINTS_PER_LEVEL } from '../../src/rules/character/tuning.ts';
import { oddsOf, type Odds } from '../../src/rules/combat/odds.ts';
import { bestAttackType } from '../../src/rules/combat/powers.ts';
import { at } from '../../src/rules/lists.ts';
import { printTable, seeds, verdict } from '../table.ts';

const FIGHTS = 2000;
const LEVELS = seeds(9);
const MID_RANGE_WIN_RATE = 0.7;

/** Each build spends its points on these stats in turn. */
const SENSIBLE_BUILDS: Record<string, readonly Stat[]> = {
  'all Force': ['force'],
  'Agility, Vitality': ['agility', 'vitality'],
  'Intelligence x2, Vitality, Luck': ['intelligence', 'intelligence', 'vitality', 'luck'],
};
const OTHER_BUILDS: Record<string, readonly Stat[]> = {
  'every stat': STATS,
  'all Vitality': ['vitality'],
  'all Luck': ['luck'],
};

export function statsAt(level: number, build: readonly Stat[]): Stats {
  return seeds((level - 1) * STAT_POINTS_PER_LEVEL).reduce(
    (stats, point) => withPoint(stats, at(build, (point - 1) % build.length)),
    NEW_HERO.stats,
  );
}

function oddsAtFullHp(stats: Stats, monster: MonsterEntry): Odds {
  const hero = { stats, hpCurrent: hpMaxOf(stats) };
  return oddsOf({ hero, monster, attackType: bestAttackType(stats) }, FIGHTS);
}

function percent(rate: number): string {
  return `${(rate * 100).toFixed(1)}%`;
}

function printWinRates(): void {
  const rows = Object.entries({ ...SENSIBLE_BUILDS, ...OTHER_BUILDS }).flatMap(([name, build]) =>
    LEVELS.map((level) => ({
      build: name,
      level,
      ...Object.fromEntries(
        QUICK_MONSTERS.map((monster) => [
          monster.key,
          percent(oddsAtFullHp(statsAt(level, build), monster).winRate),
        ]),
      ),
    })),
  );
  printTable(`Fights won from full HP, ${FIGHTS} a cell`, rows);
}

function printMidRangeBands(): void {
  const rows = QUICK_MONSTERS.flatMap((monster) =>
    Object.entries(SENSIBLE_BUILDS).map(([name, build]) => {
      const level = Math.floor((monster.minLevel + monster.maxLevel) / 2);
      const stats = statsAt(level, build);
      const { winRate, rounds, hpLost } = oddsAtFullHp(stats, monster);
      return {
        monster: monster.key,
        level,
        build: name,
        won: percent(winRate),
        rounds,
        'HP lost': percent(hpLost / hpMaxOf(stats)),
        band: verdict(winRate >= MID_RANGE_WIN_RATE),
      };
    }),
  );
  printTable(
    `In the middle of a monster's levels, rounded down: at least ${percent(MID_RANGE_WIN_RATE)} won`,
    rows,
  );
}

function printNewHeroBands(): void {
  const bands = [
    { monster: MONSTERS_BY_KEY.tadpole, least: 0.95, most: 1 },
    { monster: MONSTERS_BY_KEY.golem, least: 0, most: 0.01 },
  ];
  const rows = bands.map(({ monster, least, most }) => {
    const { winRate } = oddsAtFullHp(NEW_HERO.stats, monster);
    return {
      monster: monster.key,
      won: percent(winRate),
      wanted: `${percent(least)} to ${percent(most)}`,
      band: verdict(winRate >= least && winRate <= most),
    };
  });
  printTable('A new hero', rows);
}

export function balanceCombat(): void {
  printWinRates();
  printMidRangeBands();
  printNewHeroBands();
}
