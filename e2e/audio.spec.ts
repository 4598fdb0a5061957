import { gzipSync } from 'node:zlib';
import { expect, type Page, test } from '@playwright/test';
import { bundle } from './audio/bundle.ts';
import type * as Studio from './audio/studio.ts';

declare const studio: typeof Studio;
/** What the page has done with WebAudio. */
declare const seen: { contexts: AudioContext[]; notes: number };

let script: string;

test.beforeAll(async () => {
  script = await bundle(new URL('audio/studio.ts', import.meta.url), 'studio');
});

test.beforeEach(async ({ page }) => {
  await page.addScriptTag({ content: script });
});

test('the sound module stays under 8 kB gzipped', async () => {
  const code = await bundle(new URL('../src/web/audio/sound.ts', import.meta.url), 'sound');
  expect(gzipSync(code).length).toBeLessThan(8000);
});

test.describe('rendered offline', () => {
  test('every cue is audible, unlike the others and does not clip', async ({ page }) => {
    const cues = await page.evaluate(() => studio.measureCues());
    for (const { name, loudness, peak, nearest } of cues) {
      expect(loudness, name).toBeGreaterThan(0.02);
      expect(peak, name).toBeLessThan(0.9);
      expect(nearest.likeness, `${name} and ${nearest.name}`).toBeLessThan(0.8);
    }
  });

  test('each track has no gaps, swells with intensity and does not clip, and the duel is the fiercer', async ({
    page,
  }) => {
    const calmLevels = { solo: 0, duel: 0 };
    for (const track of ['solo', 'duel'] as const) {
      const calm = await page.evaluate((track) => studio.measureMusic(track, 0, 15), track);
      const storm = await page.evaluate((track) => studio.measureMusic(track, 1, 15), track);
      expect(calm.quietest, track).toBeGreaterThan(0.01);
      expect(storm.level, track).toBeGreaterThan(calm.level * 1.2);
      expect(Math.max(calm.peak, storm.peak), track).toBeLessThan(0.9);
      calmLevels[track] = calm.level;
    }
    expect(calmLevels.duel).toBeGreaterThan(calmLevels.solo * 1.1);
  });

  test('the limiter holds every cue at once over the music', async ({ page }) => {
    expect(await page.evaluate(() => studio.measurePileUp())).toBeLessThan(0.95);
  });

  test('the music fades rather than cuts', async ({ page }) => {
    const { before, during, after } = await page.evaluate(() => studio.measureFade());
    expect(during).toBeGreaterThan(before / 4);
    expect(after).toBeLessThan(before / 100);
  });

  test('strings and flute are in tune across their range, and a bend moves the pitch', async ({ page }) => {
    const errors = await page.evaluate(() =>
      Promise.all([
        ...[-24, -17, -10, -3, 0, 9, 14, 21, 26].map((pitch) => studio.measureTuning('gayageum', pitch)),
        ...[-3, 2, 9, 14, 21].map((pitch) => studio.measureTuning('daegeum', pitch)),
      ]),
    );
    expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(3);
    const fall = await page.evaluate(() =>
      studio.measureTuning('daegeum', 7, 0.55, { length: 1, ornament: '>' }),
    );
    expect(fall).toBeLessThan(-20);
  });
});

test.describe('live', () => {
  const states = (page: Page) => page.evaluate(() => seen.contexts.map((context) => context.state));
  const notes = (page: Page) => page.evaluate(() => seen.notes);

  async function startMusic(page: Page): Promise<void> {
    await page.evaluate(() => studio.sound.playMusic(studio.tracks.solo));
    await page.keyboard.press('a');
    await expect.poll(() => notes(page)).toBeGreaterThan(0);
  }

  test.beforeEach(async ({ page }) => {
    await page.evaluate(() => {
      Object.assign(window, { seen: { contexts: [], notes: 0 } });
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          seen.contexts.push(this);
        }
      };
      window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
        override start(when: number): void {
          seen.notes++;
          super.start(when);
        }
      };
    });
  });

  test('sound waits for a gesture, and stops while the tab is hidden', async ({ page }) => {
    const setHidden = (value: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);

    await page.evaluate(() => {
      studio.sound.playMusic(studio.tracks.solo);
      studio.sound.playCue('start');
    });
    expect(await states(page)).toEqual([]);
    await startMusic(page);
    await expect.poll(() => states(page)).toEqual(['running']);
    await setHidden(true);
    await expect.poll(() => states(page)).toEqual(['suspended']);
    await setHidden(false);
    await expect.poll(() => states(page)).toEqual(['running']);
  });

  test('a volume of 0 plays nothing, and two of them suspend the context', async ({ page }) => {
    await startMusic(page);
    const keyNotes = (effects: number) =>
      page.evaluate((effects) => {
        studio.sound.setVolumes({ music: 0, effects, speech: 0 });
        seen.notes = 0;
        studio.sound.playCue('key');
        return seen.notes;
      }, effects);

    expect(await keyNotes(1)).toBe(1);
    // Longer than any rest in the opening bar.
    await page.waitForTimeout(1000);
    expect(await notes(page)).toBe(1);
    expect(await keyNotes(0)).toBe(0);
    await expect.poll(() => states(page)).toEqual(['suspended']);
  });

  test('timers that leap a minute do not pile up notes', async ({ page }) => {
    await page.clock.install();
    await startMusic(page);
    await page.clock.fastForward(60_000);
    expect(await notes(page)).toBeLessThan(40);
  });

  test('nothing throws without WebAudio', async ({ page }) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.evaluate(() => Reflect.deleteProperty(window, 'AudioContext'));
    await page.keyboard.press('a');
    await page.evaluate(() => {
      studio.sound.playMusic(studio.tracks.solo);
      studio.sound.playCue('clear', { step: 3 });
      studio.sound.stopMusic();
    });
    expect(errors).toEqual([]);
  });
});
