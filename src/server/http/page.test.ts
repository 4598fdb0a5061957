import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { errorOf } from '../testing/client.ts';
import { sharedWorld } from '../testing/world.ts';

const { visitor, webFolder } = await sharedWorld();

mkdirSync(join(webFolder, 'assets'), { recursive: true });
for (const file of [
  'index.html',
  'icon.svg',
  '.hidden.txt',
  'assets/app.js',
  'assets/app.js.br',
  'assets/app.js.gz',
]) {
  writeFileSync(join(webFolder, file), file);
}

function get(url: string, encodings = 'gzip, deflate, br'): Promise<Response> {
  return visitor().raw({ url, headers: { 'accept-encoding': encodings } });
}

describe('the page', () => {
  it.each(['/', '/play?mode=scribe&x=a.b', '/decks/food/', '/assets', '/apiary'])(
    'opens at %s, never stale',
    async (url) => {
      const response = await get(url);
      expect(await response.text()).toBe('index.html');
      expect(response.headers.get('content-type')).toContain('text/html');
      expect(response.headers.get('cache-control')).toContain('max-age=0');
    },
  );

  it.each([
    ['gzip, deflate, br', 'br', 'assets/app.js.br'],
    ['gzip, deflate', 'gzip', 'assets/app.js.gz'],
    ['identity', null, 'assets/app.js'],
  ])('has assets that are cached for good, sent as %s allows', async (accepted, encoding, file) => {
    const response = await get('/assets/app.js', accepted);
    expect(await response.text()).toBe(file);
    expect(response.headers.get('content-encoding')).toBe(encoding);
    expect(response.headers.get('content-type')).toContain('javascript');
    expect(response.headers.get('cache-control')).toContain('immutable');
    expect(response.headers.get('vary')).toMatch(/accept-encoding/i);
  });

  it('has other files, which browsers check again', async () => {
    const response = await get('/icon.svg');
    expect(await response.text()).toBe('icon.svg');
    expect(response.headers.get('cache-control')).toContain('max-age=0');
  });

  it.each([
    ['/assets/gone.js', 'not_found'],
    ['/assets/', 'not_found'],
    ['/favicon.ico', 'not_found'],
    ['/.hidden.txt', 'not_found'],
    ['/assets/..%2f..%2fdump.tar', 'invalid_request'],
    ['/a%00.js', 'invalid_request'],
  ])('answers %s with an error that is not cached', async (url, code) => {
    const response = await get(url);
    expect(await errorOf(response)).toMatchObject({ code });
    expect(response.headers.get('cache-control')).toBe('no-store');
  });

  it('has a strict policy that still works over plain HTTP', async () => {
    const { headers } = await get('/');
    expect(headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure|https?:|\*/);
    expect(headers.has('strict-transport-security')).toBe(false);
  });
});
