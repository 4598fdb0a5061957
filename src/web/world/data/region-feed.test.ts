import { expect, it } from 'vitest';
import type { Region } from '../../../api/world.ts';
import type { Point } from '../../../rules/world/grid.ts';
import { at } from '../../../rules/lists.ts';
import { createRegionFeed, type RegionFeed } from './region-feed.ts';

interface Request {
  readonly size: number;
  /** The regions come back with this as their terrain, or the request fails with this error. */
  readonly answer: (outcome: string | Error) => Promise<void>;
}

function setUp(): { feed: RegionFeed; requests: Request[]; terrains: () => string[] } {
  const requests: Request[] = [];
  const feed = createRegionFeed(
    (points) =>
      new Promise<Region[]>((resolve, reject) => {
        const answer = (outcome: string | Error): Promise<void> => {
          if (outcome instanceof Error) reject(outcome);
          else
            resolve(
              points.map((point) => ({
                ...point,
                ground: { terrain: outcome, height: '', use: '' },
                plots: [],
                sites: [],
              })),
            );
          return new Promise((done) => setTimeout(done));
        };
        requests.push({ size: points.length, answer });
      }),
  );
  return {
    feed,
    requests,
    terrains: () => [...feed.get().regions.values()].map(({ ground }) => ground.terrain),
  };
}

const row = (length: number): Point[] => Array.from({ length }, (_, x) => ({ x, y: 0 }));

it('asks for each region once, in requests that the server takes', () => {
  const { feed, requests } = setUp();
  feed.load(row(18));
  feed.load(row(19));
  expect(requests.map(({ size }) => size)).toEqual([16, 2, 1]);
});

it('does not let a slow reply undo a later one', async () => {
  const { feed, requests, terrains } = setUp();
  feed.load(row(1));
  feed.reload();
  await at(requests, 1).answer('new');
  await at(requests, 0).answer('old');
  expect(terrains()).toEqual(['new']);
});

it('forgets dropped regions, even those on their way, and fetches them again when asked', async () => {
  const { feed, requests, terrains } = setUp();
  feed.load(row(3));
  feed.keepOnly(({ x }) => x < 2);
  await at(requests, 0).answer('near');
  expect(terrains()).toEqual(['near', 'near']);
  feed.keepOnly(({ x }) => x < 1);
  expect(terrains()).toEqual(['near']);
  feed.load(row(3));
  expect(at(requests, 1).size).toBe(2);
});

it('keeps what it has through a failure, and recovers on a reload', async () => {
  const { feed, requests, terrains } = setUp();
  const offline = new Error('offline');
  feed.load(row(1));
  await at(requests, 0).answer('first');
  feed.load(row(2));
  await at(requests, 1).answer(offline);
  expect([feed.get().error, terrains()]).toEqual([offline, ['first']]);
  feed.reload();
  await at(requests, 2).answer('again');
  expect([feed.get().error, terrains()]).toEqual([null, ['again', 'again']]);
});
