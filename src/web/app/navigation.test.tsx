// @vitest-environment happy-dom
import { act, screen, waitFor, within } from '@testing-library/react';
import { expect, it, onTestFinished, vi } from 'vitest';
import { call } from '../api/client.ts';
import { refreshOutdated } from '../api/queries.ts';
import { show, stubServer } from '../testing/render.tsx';
import { TopBar } from './top-bar.tsx';

const DUE = 'GET /api/app/review/due';

const link = (name: string | RegExp) => screen.findByRole('link', { name });

it('links to Review, with a count for as long as some are due', async () => {
  let count = 120;
  stubServer({
    [DUE]: () => ({ count, nextInMs: null }),
    'POST /api/app/runs/r/result': () => (count = 0),
  });
  show(<TopBar />, '/play');
  const review = await link(/^Review\s*120 reviews due/);
  expect([review.textContent, review.getAttribute('href')]).toEqual(['Review99+', '/review']);

  await call('POST /api/app/runs/:id/result', { params: { id: 'r' }, body: {} as never });
  await act(refreshOutdated);
  expect((await link('Review')).getAttribute('href')).toBe('/review');
});

it('asks again when resting words are ready, and then no more', async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const replies = [{ count: 1, nextInMs: 300_000 }];
  const log = stubServer({ [DUE]: () => replies.shift() ?? { count: 3, nextInMs: null } });
  show(<TopBar />);
  await link(/1 review due/);
  await act(() => vi.advanceTimersByTimeAsync(300_000));
  await link(/3 reviews due/);
  await act(() => vi.advanceTimersByTimeAsync(7_200_000));
  expect(log.filter(({ route }) => route === DUE)).toHaveLength(2);
});

it('counts again on another page, since a new day or new homework brings reviews unannounced', async () => {
  let count = 2;
  stubServer({ [DUE]: () => ({ count, nextInMs: null }) });
  const user = show(<TopBar />, '/play');
  await link(/2 reviews due/);
  count = 7;
  await user.click(await link('Words'));
  await link(/7 reviews due/);
});

it.each([
  ['/', 'Map', []],
  ['/sites/7', 'Map', []],
  ['/decks/mine', 'Words', []],
  ['/lessons/first-word', 'Learn', []],
  ['/lessons', 'Learn', ['Lessons']],
  ['/Progress/', 'Learn', ['Progress']],
])('at %s, marks the tab %s and the page %j', (path, tab, page) => {
  stubServer({});
  show(<TopBar />, path);
  const names = (current: boolean | string) =>
    screen.queryAllByRole('link', { current }).map(({ textContent }) => textContent);
  expect([names(true), names('page')]).toEqual([[tab], page]);
});

it.each([
  ['a pupil', { inClass: true, signInName: null }],
  ['a teacher', { inClass: false, signInName: 'Kim' }],
])('adds a Class tab for %s', async (_, status) => {
  stubServer({ 'GET /api/app/player': () => status, 'GET /api/classes': () => [{ role: 'teacher' }] });
  show(<TopBar />);
  const tabs = within(screen.getByRole('navigation', { name: 'Main' }));
  expect(tabs.queryByText('Class')).toBeNull();
  await waitFor(() => expect(tabs.getByText('Class').getAttribute('href')).toBe('/class'));
});
