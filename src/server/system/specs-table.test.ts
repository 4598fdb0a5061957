import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const ROOT = new URL('../../../', import.meta.url);

it('every path that docs/specs.md names exists', () => {
  const page = readFileSync(new URL('docs/specs.md', ROOT), 'utf8');
  const paths = page.match(/(?<=`)(?:src|e2e|bench)\/[^`]+/g) ?? [];
  expect(paths).not.toEqual([]);
  expect(paths.filter((path) => !existsSync(new URL(path, ROOT)))).toEqual([]);
});
