import { describe, expect, it } from 'vitest';
import { trustProxies } from './trusted-proxies.ts';

describe('trusted proxies', () => {
  it('are addresses and ranges of either family', () => {
    const isTrusted = trustProxies('127.0.0.1, 10.1.0.0/16,fd00::/8');
    // A server on `::` sees IPv4 peers in the mapped form.
    const proxies = ['127.0.0.1', '::ffff:127.0.0.1', '10.1.255.3', 'fd12::1'];
    const others = ['127.0.0.2', '10.2.0.1', '::1', 'fe80::1', 'unknown', '', undefined];
    expect([...proxies, ...others].filter((address) => isTrusted(address))).toEqual(proxies);
  });

  it.each(['', 'true', '1', 'localhost', '10.0.0.0/33', '10.0.0.0/', '::/129', '0.0.0.0/0'])(
    'cannot be "%s"',
    (entry) => expect(() => trustProxies(`127.0.0.1,${entry}`)).toThrow(`"${entry}"`),
  );
});
