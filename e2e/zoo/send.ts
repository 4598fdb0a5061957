import type { Page } from '@playwright/test';

/** Changes something from inside the page, as `getJson` reads. */
export function send<T>(page: Page, method: string, path: string, body: object = {}): Promise<T> {
  const request = { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  return page.evaluate(
    async ([path, request]) => {
      const response = await fetch(path, request);
      if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
      return response.json();
    },
    [path, request] as const,
  );
}
