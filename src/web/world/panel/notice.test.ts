import { expect, it } from 'vitest';
import { noticeFor } from './notice.ts';

it('says that an open site is selected, at priority 2', () => {
  expect(noticeFor({ unavailable: null })).toMatchObject({ id: 'selected', level: 'info', priority: 2 });
});

it.each(['closed', 'preparing'] as const)('warns instead of a site that is %s, at priority 4', (reason) => {
  const unavailable = { reason, until: '2030-01-01T00:00:00.000Z' };
  expect(noticeFor({ unavailable })).toMatchObject({ id: 'unavailable', level: 'warn', priority: 4 });
});
