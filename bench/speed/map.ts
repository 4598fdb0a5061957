import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../e2e/support/chromium.ts';
import { at, sum } from '../../src/rules/lists.ts';
import { aim, percentile, printTable } from '../table.ts';
import { BASELINE_PAGE, imagesDrawnIn, type Leg, memoryOf, pan, WATCH_CANVASES } from './map-probes.ts';
import { type MapWorld, openMap, SCREEN, serveWorld } from './map-world.ts';
import { frameTimesDuring } from './measure.ts';

const SIZES = [1000, 100_000];
const ROUNDS = Number(process.env.MAP_ROUNDS ?? 3);
const MEMORY_SECONDS = Number(process.env.MAP_MEMORY_SECONDS ?? 300);
/** They open 45 regions: more than the board keeps, with fewer sites than the smaller world holds. */
const WORDS_LEARNED = 400;
const MOST_RATIO = 1.25;
const MOST_GROWTH = 1.15;
/** The time that a player takes to look at the first picture. */
const GLANCE_MS = 2000;
const WATCH_MS = 2000;

function loop(acrossMs: number, downMs: number): Leg[] {
  return [
    { key: 'ArrowLeft', ms: acrossMs },
    { key: 'ArrowUp', ms: downMs },
    { key: 'ArrowRight', ms: acrossMs },
    { key: 'ArrowDown', ms: downMs },
  ];
}

/** Both lead over land that was not in sight before. */
const SHORT_TOUR = loop(3000, 1500);
const LONG_TOUR = loop(9000, 5000);

async function showMap(page: Page): Promise<Page> {
  await openMap(page);
  await page.locator('[tabindex]:has(> * > [data-renderer])').focus();
  // The first key starts the music, which is not part of panning.
  await page.keyboard.press('Shift');
  return page;
}

async function showBaseline(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: SCREEN });
  await page.setContent(BASELINE_PAGE);
  return page;
}

async function timeTour(page: Page): Promise<number[]> {
  await sleep(GLANCE_MS);
  const start = page.url();
  const times = await frameTimesDuring(page, () => pan(page, SHORT_TOUR));
  if (start.includes('/map') && page.url() === start) throw new Error('The arrows did not move the map.');
  await page.close();
  return times;
}

/** The pages take turns, so that a busy spell on the machine falls on them all. */
async function benchFrames(browser: Browser, worlds: readonly MapWorld[]): Promise<void> {
  const subjects = [
    { name: 'one image', open: () => showBaseline(browser) },
    ...worlds.map((world, index) => ({
      name: `map, ${at(SIZES, index).toLocaleString('en')} sites`,
      open: async () => showMap(await world.newPage(browser)),
    })),
  ].map((subject) => ({ ...subject, times: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { open, times } of subjects) times.push(...(await timeTour(await open())));
  }

  const mean = (times: readonly number[]): number => sum(times) / times.length;
  printTable(
    `Frame time while panning, in ms (target: a mean of at most ${MOST_RATIO} times the one image's)`,
    subjects.map(({ name, times }, index) => {
      const ratio = mean(times) / mean(at(subjects, 0).times);
      return {
        page: name,
        frames: times.length,
        mean: mean(times).toFixed(1),
        p95: percentile(times, 0.95).toFixed(1),
        longest: Math.max(...times).toFixed(0),
        ratio: ratio.toFixed(2),
        target: index > 0 ? aim(ratio <= MOST_RATIO) : '',
      };
    }),
  );
}

async function benchMemory(page: Page): Promise<void> {
  const start = performance.now();
  const samples: { seconds: number; heap: number; canvases: number }[] = [];
  while (samples.length < 2 || performance.now() - start < MEMORY_SECONDS * 1000) {
    await pan(page, LONG_TOUR);
    samples.push({ seconds: (performance.now() - start) / 1000, ...(await memoryOf(page)) });
  }
  const totals = samples.map(({ heap, canvases }) => heap + canvases);
  const half = Math.floor(totals.length / 2);
  const growth = Math.max(...totals.slice(half)) / Math.max(...totals.slice(0, half));
  printTable(
    `Memory while panning, in MB: the second half peaks at ${growth.toFixed(2)} times the first ` +
      `(target: at most ${MOST_GROWTH}, ${aim(growth <= MOST_GROWTH)})`,
    samples.map(({ seconds, heap, canvases }) => ({
      seconds: seconds.toFixed(0),
      heap: heap.toFixed(1),
      canvases: canvases.toFixed(1),
    })),
  );
}

async function benchHiddenTab(page: Page): Promise<void> {
  const hidden = await imagesDrawnIn(page, WATCH_MS, true);
  const shown = await imagesDrawnIn(page, WATCH_MS, false);
  printTable(`Draw calls in ${WATCH_MS / 1000} s (target: none while hidden)`, [
    { tab: 'hidden', calls: hidden, target: aim(hidden === 0 && shown > 0) },
    { tab: 'shown again', calls: shown, target: '' },
  ]);
}

/** MAP_ROUNDS and MAP_MEMORY_SECONDS shorten or lengthen it. */
export async function benchMap(): Promise<void> {
  const worlds: MapWorld[] = [];
  const browser = await chromium.launch(launchOptions());
  try {
    for (const sites of SIZES) worlds.push(await serveWorld(sites, WORDS_LEARNED));
    await benchFrames(browser, worlds);

    const page = await at(worlds, 0).newPage(browser);
    await page.addInitScript(WATCH_CANVASES);
    await showMap(page);
    await benchMemory(page);
    await benchHiddenTab(page);
    const renderer = await page.locator('[data-renderer]').getAttribute('data-renderer');
    console.log(
      `\nChromium ${browser.version()}, headless, 1280 by 720, ${renderer} renderer, every animation.`,
    );
  } finally {
    await browser.close();
    for (const { arena } of worlds) await arena.close();
  }
}
