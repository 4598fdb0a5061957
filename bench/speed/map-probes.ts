import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { CAMERA } from '../../src/web/iso/tuning.ts';

// Scripts are strings, since tsx would wrap a named function in a helper that the page does not have.

/** One image, as large as the screen, that the arrows move as fast as they move the map. */
export const BASELINE_PAGE = `<!doctype html>
  <body style="margin: 0; overflow: hidden"><canvas tabindex="0" style="display: block"></canvas>
  <script>
    const canvas = Object.assign(document.querySelector('canvas'), { width: innerWidth, height: innerHeight });
    const context = canvas.getContext('2d', { alpha: false });
    const image = canvas.cloneNode();
    const brush = image.getContext('2d', { alpha: false });
    for (let stripe = 0; stripe < 200; stripe++) {
      brush.fillStyle = 'hsl(' + stripe * 37 + ' 60% 60%)';
      brush.fillRect(stripe * 8, stripe * 3, image.width, image.height);
    }
    const ways = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
    let [way, x, y, last] = [[0, 0], 0, 0, 0];
    onkeydown = ({ key }) => (way = ways[key]);
    canvas.focus();
    requestAnimationFrame(function pan(now) {
      const wrap = (value, length) => (((value % length) + length) % length);
      x = wrap(x + way[0] * ${CAMERA.keySpeed} * (now - last), image.width);
      y = wrap(y + way[1] * ${CAMERA.keySpeed} * (now - last), image.height);
      last = now;
      for (const left of [x - image.width, x]) {
        for (const top of [y - image.height, y]) context.drawImage(image, Math.floor(left), Math.floor(top));
      }
      requestAnimationFrame(pan);
    });
  </script>`;

/** Counts the images drawn on a canvas of the page, and keeps track of every canvas without keeping it alive. */
export const WATCH_CANVASES = `{
  window.canvases = [];
  window.imagesDrawn = 0;
  const { createElement } = Document.prototype;
  Document.prototype.createElement = function (name, ...rest) {
    const element = createElement.call(this, name, ...rest);
    if (name === 'canvas') canvases.push(new WeakRef(element));
    return element;
  };
  for (const [{ prototype }, name] of [[CanvasRenderingContext2D, 'drawImage'], [WebGL2RenderingContext, 'drawElements']]) {
    const draw = prototype[name];
    prototype[name] = function (...parts) {
      imagesDrawn++;
      return draw.apply(this, parts);
    };
  }
}`;

export interface Leg {
  readonly key: string;
  readonly ms: number;
}

export async function pan(page: Page, legs: readonly Leg[]): Promise<void> {
  for (const { key, ms } of legs) {
    await page.keyboard.down(key);
    await sleep(ms);
    await page.keyboard.up(key);
  }
}

/** In megabytes, after collecting the garbage. The page must run `WATCH_CANVASES`. */
export async function memoryOf(page: Page): Promise<{ heap: number; canvases: number }> {
  const session = await page.context().newCDPSession(page);
  await page.evaluate('void (window.canvases = canvases.filter((canvas) => canvas.deref()))');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  const pixels = await page.evaluate<number>(
    'canvases.flatMap((canvas) => canvas.deref() ?? []).reduce((sum, { width, height }) => sum + width * height, 0)',
  );
  return { heap: usedSize / 2 ** 20, canvases: (4 * pixels) / 2 ** 20 };
}

/**
 * A headless tab is never hidden, so the page is only told that it is. The browser goes on offering frames, which makes
 * this stricter than a real hidden tab.
 */
export async function imagesDrawnIn(page: Page, ms: number, hidden: boolean): Promise<number> {
  await page.evaluate(`{
    Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    imagesDrawn = 0;
  }`);
  await sleep(ms);
  return page.evaluate<number>('imagesDrawn');
}
