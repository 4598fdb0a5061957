import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium } from '@playwright/test';
import { serveApp } from '../../e2e/support/app.ts';
import { launchOptions } from '../../e2e/support/chromium.ts';
import { sum } from '../../src/rules/lists.ts';
import { createRandom } from '../../src/rules/random.ts';
import { aim, median, percentile, printTable, seeds } from '../table.ts';
import { type Frames, framesDuring, keysToPaint } from './measure.ts';
import { CROWDED, MINIMAL, ORDINARY, type Scene } from './typing-scenes.ts';

const SCENES = [MINIMAL, ORDINARY, CROWDED];
const ROUNDS = 5;
const KEYS_A_ROUND = 70;
const WARM_UP_KEYS = 10;
const HIGHEST_RATIO = 1.1;

interface Round {
  readonly scene: Scene;
  readonly latencies: number[];
  readonly frames: Frames;
  readonly blocks: number[];
}

async function playRound(browser: Browser, baseURL: string, scene: Scene, seed: number): Promise<Round> {
  const page = await browser.newPage({ baseURL, viewport: { width: 1280, height: 720 }, locale: 'en-GB' });
  const random = createRandom(seed);
  const blocks: number[] = [];
  const type = async (count: number): Promise<void> => {
    for (let typed = 0; typed < count;) {
      const sight = await scene.look(page);
      blocks.push(sight.blocks);
      if (sight.presses.length === 0) await sleep(50);
      for (const press of sight.presses) {
        await page.keyboard.press(press);
        // Uneven, so that keys fall on every part of a frame.
        await sleep(random.between(60, 130));
      }
      typed += sight.presses.length;
    }
  };

  await scene.open(page);
  await type(WARM_UP_KEYS);
  let frames: Frames = { due: 0, dropped: 0 };
  const latencies = await keysToPaint(page, async () => {
    frames = await framesDuring(page, () => type(KEYS_A_ROUND));
  });
  await page.close();
  if (latencies.length < KEYS_A_ROUND / 2) throw new Error(`The trace of "${scene.name}" lacks its keys.`);
  return { scene, latencies, frames, blocks };
}

function report(rounds: readonly Round[]): void {
  const roundsOf = (scene: Scene): Round[] => rounds.filter((round) => round.scene === scene);
  const latenciesOf = (scene: Scene): number[] => roundsOf(scene).flatMap(({ latencies }) => latencies);

  printTable(
    `Key to paint, in ms (target: at most ${HIGHEST_RATIO} times the minimal page)`,
    SCENES.map((scene) => {
      const latencies = latenciesOf(scene);
      const medians = roundsOf(scene).map((round) => median(round.latencies));
      const ratio = median(latencies) / median(latenciesOf(MINIMAL));
      return {
        page: scene.name,
        keys: latencies.length,
        median: median(latencies).toFixed(1),
        'by round': `${Math.min(...medians).toFixed(1)} to ${Math.max(...medians).toFixed(1)}`,
        p95: percentile(latencies, 0.95).toFixed(1),
        ratio: ratio.toFixed(2),
        target: scene === ORDINARY ? aim(ratio <= HIGHEST_RATIO) : '',
      };
    }),
  );
  printTable(
    'Frames dropped while typing, at 60 a second',
    SCENES.map((scene) => {
      const due = sum(roundsOf(scene).map(({ frames }) => frames.due));
      const dropped = sum(roundsOf(scene).map(({ frames }) => frames.dropped));
      return {
        page: scene.name,
        'median blocks': median(roundsOf(scene).flatMap(({ blocks }) => blocks)),
        frames: due,
        dropped,
        share: `${((100 * dropped) / due).toFixed(1)}%`,
      };
    }),
  );
}

/** Scenes take turns, one page open at a time, so that a busy spell on the machine falls on them all. */
export async function benchTyping(): Promise<void> {
  const app = await serveApp(Date.now);
  const browser = await chromium.launch(launchOptions());
  try {
    const rounds: Round[] = [];
    for (const seed of seeds(ROUNDS)) {
      for (const scene of SCENES) rounds.push(await playRound(browser, app.origin, scene, seed));
    }
    console.log(`\nChromium ${browser.version()}, headless, 1280 by 720, with sound and every animation.`);
    report(rounds);
  } finally {
    await browser.close();
    await app.close();
  }
}
