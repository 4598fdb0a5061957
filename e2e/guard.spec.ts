import { CLASSROOM_HOST } from './support/chromium.ts';
import { expect, test } from './support/test.ts';

test('the guard sees a page error, a CSP violation and another host', async ({ page, app, problems }) => {
  await page.goto('/api/health');
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: '0' }));
    queueMicrotask(() => JSON.parse('not JSON'));
  });
  await expect.poll(() => problems.length).toBeGreaterThanOrEqual(2);
  // The same server, under another name.
  await page.goto(`${app.origin.replace(CLASSROOM_HOST, '127.0.0.1')}/api/health`);
  await page.close();

  const kinds = new Set(problems.splice(0).map((problem) => problem.split(':')[0]));
  expect(kinds).toEqual(new Set(['Page error', 'CSP violation', 'Another host']));
});
