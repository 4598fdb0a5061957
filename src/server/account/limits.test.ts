import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { Attempts } from '../players/attempts.ts';
import { freeName, newMember, PASSWORD } from '../testing/accounts.ts';
import { Client } from '../testing/client.ts';
import { inProcess } from '../testing/transport.ts';
import { sharedWorld } from '../testing/world.ts';
import { nameKeyOf } from './sign-in-name.ts';
import { SIGN_IN_LIMITS } from './tuning.ts';

const world = await sharedWorld();
const { visitor, clock } = world;
const attempts = world.app.nest.get(Attempts);

function signIn(client: Client, name: string, password = PASSWORD): Promise<Response> {
  return client.send('POST /api/auth/login', { body: { name, password } });
}

async function statusesOf(count: number, send: () => Promise<Response>): Promise<Record<number, number>> {
  const tally: Record<number, number> = {};
  for (const { status } of await Promise.all(Array.from({ length: count }, send)))
    tally[status] = (tally[status] ?? 0) + 1;
  return tally;
}

describe('the limits on signing in', () => {
  it('let forty pupils behind one address register, mistype and sign in, all in one instant', async () => {
    const school = inProcess(world.app);
    const joinAndComeBack = async (): Promise<Response> => {
      const [first, second, name] = [new Client(school), new Client(school), freeName('Pupil')];
      for (const browser of [first, second]) await browser.call('POST /api/auth/guest');
      await first.call('POST /api/auth/register', { body: { name, password: PASSWORD } });
      expect((await signIn(second, name, 'a typo')).status).toBe(401);
      return signIn(second, name);
    };
    expect(await statusesOf(40, joinAndComeBack)).toEqual({ 200: 40 });
  });

  it('hold against guesses sent together, and keep the owner out only there, for a minute', async () => {
    const { max, windowMs } = SIGN_IN_LIMITS.nameAtAddress;
    const { name } = await newMember(world);
    const prankster = visitor();
    expect(await statusesOf(100, () => signIn(prankster, name, 'guess'))).toEqual({
      401: max,
      429: 100 - max,
    });
    clock.advance(windowMs - 5000);
    expect((await signIn(prankster, name)).headers.get('retry-after')).toBe('5');
    expect((await signIn(visitor(), name)).status).toBe(200);
    clock.advance(5000);
    expect((await signIn(prankster, name)).status).toBe(200);
  });

  it('close a name that many addresses guess at, but not to its recovery code', async () => {
    const { name, recoveryCode } = await newMember(world);
    const limit = { key: ['name', nameKeyOf(name)], ...SIGN_IN_LIMITS.name };
    for (let spent = 2; spent < limit.max; spent++) await attempts.spend([limit]);
    expect(await statusesOf(4, () => signIn(visitor(), name, 'guess'))).toEqual({ 401: 2, 429: 2 });
    await visitor().call('POST /api/auth/recover', { body: { name, recoveryCode, newPassword: PASSWORD } });
  });

  it('close an address that guesses at many names', async () => {
    const { max } = SIGN_IN_LIMITS.address;
    const client = visitor();
    const guess = () =>
      client.send('POST /api/auth/recover', {
        body: { name: freeName(), recoveryCode: '', newPassword: PASSWORD },
      });
    expect(await statusesOf(max + 2, guess)).toEqual({ 401: max, 429: 2 });
    expect((await signIn(client, freeName())).status).toBe(429);
  });

  it('stop whoever finds a signed-in computer from guessing its password', async () => {
    const { max } = SIGN_IN_LIMITS.ownPassword;
    const member = await newMember(world);
    const guess = () => member.send('DELETE /api/account', { body: { password: 'guess' } });
    expect(await statusesOf(max + 1, guess)).toEqual({ 403: max, 429: 1 });
  });

  it('count neither a right guess nor a failure of the server', async () => {
    const limits = [{ key: [randomUUID()], max: 1, windowMs: 1000 }];
    expect(await attempts.limit(limits, () => Promise.resolve('right'))).toBe('right');
    await expect(attempts.limit(limits, () => Promise.reject(new Error('broken')))).rejects.toThrow('broken');
    expect(await attempts.limit(limits, () => Promise.resolve(null))).toBeNull();
    await expect(attempts.limit(limits, () => Promise.resolve('right'))).rejects.toThrow('Too many');
  });
});
