import { execFile } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Client } from '../server/testing/client.ts';
import { FRUIT, importList } from '../server/testing/imports.ts';
import { finishInstantRun } from '../server/testing/runs.ts';
import { newFolder } from '../server/testing/scratch.ts';
import { overHttp } from '../server/testing/transport.ts';
import { VERSION } from '../server/version.ts';
import { duellistAt, guestAt } from './testing/guests.ts';
import { launchMain, type Launched } from './testing/launch.ts';

const project = newFolder();
const installed = join(project, 'node_modules/hangeul-typhoon');

async function run(program: string, args: string[], cwd = project): Promise<string> {
  // `npm run` describes the checkout to its children, and they must not find it.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local)/.test(name)),
  );
  return (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();
}

describe('the packed package, installed outside the checkout', () => {
  let server: Launched | undefined;
  let url: string;

  beforeAll(async () => {
    const tarball = await run('npm', ['pack', '--silent', '--pack-destination', project], '.');
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball}`]);
    server = launchMain(join(project, 'node_modules/.bin/hangeul-typhoon'), [
      '--port',
      '0',
      '--data-dir',
      newFolder(),
    ]);
    url = await server.url();
  }, 900_000);
  afterAll(() => server?.stop('SIGKILL'));

  it('has a command, the hangul module and the proxy’s configuration, and no tests', async () => {
    expect(await run(join(project, 'node_modules/.bin/hangeul-typhoon'), ['--version'])).toBe(VERSION);
    const script = "import { compose } from 'hangeul-typhoon/hangul'; console.log(compose('gksrmf'))";
    expect(await run(process.execPath, ['--input-type=module', '--eval', script])).toBe('한글');
    const files = readdirSync(installed, { recursive: true, encoding: 'utf8' }).filter(
      (file) => !file.startsWith('node_modules'),
    );
    expect(files).toContain('deploy/nginx.conf');
    expect(files).toContainEqual(expect.stringMatching(/^dist\/empty-database-.+\.tar\.gz$/));
    expect(files.filter((file) => /\.ts$|\.test\.|testing|\.map$/.test(file))).toEqual([
      'dist/rules/korean/public.d.ts',
    ]);
  });

  it('serves the page, and every file that it names', async () => {
    const page = await (await fetch(`${url}/play`)).text();
    const paths = page.match(/(?<=(src|href)=")\/[^"]+/g) ?? [];
    expect(paths).toContainEqual(expect.stringMatching(/^\/assets\/.+\.js$/));
    for (const path of paths) expect((await fetch(url + path)).status, path).toBe(200);
  });

  it('plays a run and a duel, and reads a list in its worker', async () => {
    const { guest, snapshot } = await duellistAt(url);
    expect(snapshot.plan).not.toBeNull();
    expect((await finishInstantRun(await guestAt(url))).rewards.xp).toBeGreaterThan(0);
    expect(await importList(guest, FRUIT)).toMatchObject({ imported: 3 });
  });

  it('hashes passwords', async () => {
    const [guest, body] = [await guestAt(url), { name: 'Mina', password: 'a long enough password' }];
    await guest.call('POST /api/auth/register', { body });
    expect(await new Client(overHttp(url)).call('POST /api/auth/login', { body })).toMatchObject({
      id: guest.id,
    });
  });
});
