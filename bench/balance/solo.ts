import { BUILT_IN_DECKS, toWord } from '../../src/content/words/index.ts';
import type { Mode } from '../../src/rules/modes/modes.ts';
import { chooseItems } from '../../src/rules/runs/items.ts';
import { createPlan } from '../../src/rules/runs/plan.ts';
import { rewardsOf } from '../../src/rules/runs/rewards.ts';
import { playRun } from '../../src/rules/runs/typist/play-run.ts';
import { typistAt } from '../../src/rules/runs/typist/typist.ts';
import { median, percentile, printTable, seeds, verdict } from '../table.ts';

const RUNS = 60;
const SPEEDS = [40, 120, 300, 600];
const MINUTES = { least: 2, most: 5 };
const GAMES: [Mode, string][] = [
  ['scribe', 'mixed'],
  ['scribe', 'jamo'],
  ['scribe', 'syllables'],
  ['scribe', 'words'],
  ['interpreter', 'words'],
  ['translator', 'words'],
];

const words = BUILT_IN_DECKS.flatMap((deck) => deck.words.map(toWord));
const knownIds = new Set(words.map(({ id }) => id));

function measure(mode: Mode, source: string, pace: number) {
  const summaries = seeds(RUNS).map((seed) => {
    const { items } = chooseItems({ seed, mode, language: 'fr', source, words, lexicon: [], knownIds });
    const plan = createPlan({ seed, kind: 'classic', mode, language: 'fr', pace, items });
    return playRun(plan, typistAt(pace), seed).summary;
  });
  const minutes = summaries.map(({ durationMs }) => durationMs / 60_000);
  const rewards = summaries.map((summary) => rewardsOf(summary, new Map()));
  return {
    game: `${mode}, ${source}`,
    'keys/min': pace,
    'median min': median(minutes).toFixed(1),
    '10% to 90%': `${percentile(minutes, 0.1).toFixed(1)} to ${percentile(minutes, 0.9).toFixed(1)}`,
    score: median(summaries.map(({ score }) => score)),
    XP: median(rewards.map(({ xp }) => xp)),
    mana: median(rewards.map(({ mana }) => mana)),
    band: verdict(median(minutes) >= MINUTES.least && median(minutes) <= MINUTES.most),
  };
}

export function balanceSolo(): void {
  printTable(
    `Classic, ${RUNS} runs a row: the median lasts ${MINUTES.least} to ${MINUTES.most} minutes`,
    GAMES.flatMap(([mode, source]) => SPEEDS.map((pace) => measure(mode, source, pace))),
  );
}
