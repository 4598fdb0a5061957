import type { Page } from '@playwright/test';
import { sum } from '../../src/rules/lists.ts';

const FRAME_MS = 1000 / 60;

interface TraceEvent {
  name: string;
  args?: { data?: { type?: string; duration?: number } };
}

/** Milliseconds from each key's press to the frame that shows it. The page's own API rounds these to 8. */
export async function keysToPaint(page: Page, action: () => Promise<void>): Promise<number[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await action();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  return traceEvents.flatMap(({ name, args }) =>
    name === 'EventTiming' && args?.data?.type === 'keydown' ? (args.data.duration ?? []) : [],
  );
}

export interface Frames {
  readonly due: number;
  readonly dropped: number;
}

/** Counts the frames of a 60 Hz screen that the page lets pass while `action` runs. */
export async function framesDuring(page: Page, action: () => Promise<void>): Promise<Frames> {
  // A string, since tsx would wrap a named function in a helper that the page does not have.
  await page.evaluate(`{
    const instants = (window.frameInstants = []);
    requestAnimationFrame(function note(now) {
      instants.push(now);
      requestAnimationFrame(note);
    });
  }`);
  await action();
  const instants = await page.evaluate<number[]>('frameInstants');
  const gaps = instants.slice(1).map((now, index) => Math.round((now - instants[index]!) / FRAME_MS));
  return { due: sum(gaps), dropped: sum(gaps.map((gap) => Math.max(0, gap - 1))) };
}
