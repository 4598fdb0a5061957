import { describe, expect, it } from 'vitest';
import { parseRedisUrl } from './address.ts';

describe('REDIS_URL', () => {
  it.each([
    ['redis://cache', { host: 'cache', port: 6379, db: 0 }],
    ['redis://:p%40ss@[::1]:7000/3', { host: '::1', port: 7000, db: 3, password: 'p@ss' }],
    [
      'rediss://game:pass@cache/',
      { host: 'cache', port: 6379, db: 0, username: 'game', password: 'pass', tls: {} },
    ],
  ])('%s is read', (url, address) => {
    expect(parseRedisUrl(url)).toEqual(address);
  });

  it.each([
    'cache:6379',
    'http://cache',
    'redis://',
    'redis://cache/one',
    'redis://cache?db=1',
    'redis://:%@cache',
  ])('%s is refused', (url) => {
    expect(() => parseRedisUrl(url)).toThrow('REDIS_URL must look like');
  });
});
