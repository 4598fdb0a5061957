import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, readdir, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test as base, expect } from '@playwright/test';
import { freePort } from '../src/cli/testing/ports.ts';

interface Project {
  readonly origin: string;
  readonly dataDir: string;
  /** Edits a source file, and prints how long the change took to show. */
  edit(file: string, from: string, to: string, shown: () => Promise<unknown>): Promise<void>;
}

/** What `npm run dev` runs, on a copy of the project that the tests may edit. */
const test = base.extend<object, { project: Project }>({
  project: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const cwd = await realpath(await mkdtemp(join(tmpdir(), 'typhoon-dev-')));
      for (const name of await readdir('.'))
        if (/^(src|scripts|.+\.(json|ts))$/.test(name)) await cp(name, join(cwd, name), { recursive: true });
      await symlink(await realpath('node_modules'), join(cwd, 'node_modules'), 'junction');
      const port = String(await freePort());
      const vite = spawn(process.execPath, ['scripts/dev.js', '--port', port, '--data-dir', 'world'], {
        cwd,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      const exit = once(vite, 'exit');
      for await (const line of createInterface(vite.stdout)) if (line.includes('The server is ready')) break;
      vite.stdout.resume();
      await use({
        origin: `http://127.0.0.1:${port}`,
        dataDir: join(cwd, 'world'),
        async edit(file, from, to, shown) {
          const source = await readFile(join(cwd, file), 'utf8');
          expect(source).toContain(from);
          const start = performance.now();
          await writeFile(join(cwd, file), source.replace(from, to));
          await shown();
          console.log(`${file}: ${Math.round(performance.now() - start)} ms, at a load of ${loadavg()[0]}`);
        },
      });
      vite.kill();
      await exit;
      await rm(cwd, { recursive: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: ({ project }, use) => use(project.origin),
});

test.describe.configure({ mode: 'default' });
test.use({ actionTimeout: 90_000 });

test('an edit shows with no reload, and the player outlives the server @long', async ({ page, project }) => {
  const get = (path: string) => page.evaluate((url) => fetch(url).then((reply) => reply.text()), path);
  const shown = (selector: string) => () =>
    page.waitForFunction((wanted) => document.querySelector(wanted)?.checkVisibility(), selector);
  expect(await readdir(project.dataDir)).not.toEqual([]);
  await page.goto('/duel');
  await page.getByTestId('duel-bot').click();
  // Blocks come through the duel's socket.
  await page.getByTestId('block').first().waitFor();

  await page.goto('/settings');
  await shown('h1')();
  await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<ins hidden>Not reloaded</ins>'));
  await project.edit('src/web/app/settings-page.tsx', '<h1>', '<h1 id="edited">', shown('#edited'));
  await project.edit(
    'src/web/ui/panel.module.css',
    '.panel {',
    ':global(ins) { display: block } .panel {',
    shown('ins'),
  );

  const hero = await get('/api/app/player');
  await project.edit(
    'src/server/system/system.controller.ts',
    'this.description;',
    "{ openapi: 'edited' };",
    () =>
      expect
        .poll(() => get('/api/openapi.json'), { intervals: [50], timeout: 90_000 })
        .toBe('{"openapi":"edited"}'),
  );
  expect(await get('/api/app/player')).toBe(hero);
  await expect(page.getByText('Not reloaded')).toBeVisible();
});

test('every section of the gallery shows its exhibits @long', async ({ page }) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto('/gallery');
  const sections = page.getByRole('group', { name: 'Section' }).locator('label');
  await sections.first().waitFor();
  for (const section of await sections.all()) {
    await section.click();
    await expect(page.getByRole('main')).toHaveAttribute('data-section', await section.innerText());
    await expect(page.getByRole('figure').nth(4)).toBeVisible();
  }
  expect(errors).toEqual([]);
});

base('the build holds nothing of the gallery or of hot updates', async () => {
  const names = await readdir('dist', { recursive: true });
  const code = names.filter((name) => /^web.*\.(js|css|html)$/.test(name));
  expect(code).toContain(join('web', 'index.html'));
  for (const name of code)
    expect(
      /gallery|@vite\/client|@react-refresh/i.test(name + (await readFile(join('dist', name), 'utf8'))),
      name,
    ).toBe(false);
});
