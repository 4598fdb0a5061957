import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readAddress, writeAddress } from './address.ts';

const HOME = [{ x: 0, y: 0 }];
const SITE = '3f2b8c1e-7a4d-4e6f-9b0a-5c1d2e3f4a5b';

it('reads back what it wrote', () => {
  const tile = fc.integer({ min: -3200, max: 6300 }).map((hundredths) => hundredths / 100);
  const zoom = fc.integer({ min: 50, max: 4000 }).map((thousandths) => thousandths / 1000);
  const addresses = fc.record({
    view: fc.option(fc.record({ x: tile, y: tile, zoom })),
    siteId: fc.option(fc.uuid()),
  });
  fc.assert(
    fc.property(addresses, (address) => {
      expect(readAddress(writeAddress(address), HOME)).toEqual(address);
    }),
  );
});

it('replaces its own parameters and keeps the others', () => {
  const address = { view: { x: 1.23456, y: -0.001, zoom: 0.65 }, siteId: null };
  expect(writeAddress(address, `?lang=fr&x=9&site=${SITE}`)).toBe('?lang=fr&x=1.23&y=0&z=0.65');
});

it.each([
  'x=1&y=2',
  'x=&y=2&z=1',
  'x=NaN&y=2&z=1',
  'x=1e3&y=2&z=1',
  'x=1&y=2&z=0',
  'x=1&y=2&z=99',
  'x=64&y=2&z=1',
])('ignores the view in %s, and keeps the site', (view) =>
  expect(readAddress(`?${view}&site=${SITE}`, HOME)).toEqual({ view: null, siteId: SITE }),
);

it('ignores a site that is no id, and keeps the view', () => {
  expect(readAddress('?x=1&y=2&z=1&site=../me', HOME)).toEqual({
    view: { x: 1, y: 2, zoom: 1 },
    siteId: null,
  });
});
