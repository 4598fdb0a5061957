import { describe, expect, it, vi } from 'vitest';
import type { FightOutcome } from '../../api/combat.ts';
import { NEW_HERO } from '../../rules/character/hero.ts';
import { gainXp } from '../../rules/character/levels.ts';
import { resolveFight } from '../../rules/combat/fight.ts';
import { sum } from '../../rules/lists.ts';
import { Ledger } from '../character/ledger.ts';
import { errorOf } from '../testing/client.ts';
import { against, fight, guestWith } from '../testing/heroes.ts';
import { sharedWorld } from '../testing/world.ts';
import { FightRow } from './fight.entity.ts';

const { app, guest, clock, dataSource } = await sharedWorld();

const CHAMPION = { stats: { ...NEW_HERO.stats, force: 14 } };

describe('a fight', () => {
  it('takes a number for an id, and the stat of its attack type', async () => {
    const player = await guestWith({ stats: { ...NEW_HERO.stats, intelligence: 30 } });
    const outcome = await player.call('POST /api/combat/start', {
      body: { monsterId: 1, attackType: 'magic' },
    });
    expect(outcome).toMatchObject({ monsterId: '1', monsterKey: 'tadpole', roundCount: 1 });
  });

  it.each([
    [{ attackType: 'melee' }, 'body.monsterId'],
    [{ monsterId: null, attackType: 'melee' }, 'body.monsterId'],
    [{ monsterId: '1', attackType: 'kick' }, 'body.attackType'],
  ])('names what is wrong in %j', async (body, field) => {
    const { code, message } = await (await guest()).refusal('POST /api/combat/start', { body });
    expect([code, message.split(':')[0]]).toEqual(['invalid_request', field]);
  });

  it('tells a tired hero how long to wait, and is open at that instant', async () => {
    const player = await guestWith({ enduranceCurrent: 6 });
    clock.advance(50_000);
    const refused = await player.send('POST /api/combat/start', against('tadpole'));
    expect(refused.headers.get('retry-after')).toBe('670');
    expect((await errorOf(refused)).message).toContain(
      'Wait 11 min 10 s, or rest at the inn with at least 2 mana',
    );
    clock.advance(669_999);
    expect((await player.send('POST /api/combat/start', against('tadpole'))).status).toBe(400);
    clock.advance(1);
    expect((await fight(player, 'tadpole')).character.enduranceCurrent).toBe(0);
  });

  it('leaves no trace when it fails after paying', async () => {
    const player = await guest();
    const before = await player.call('GET /api/character');
    const ledger = app.nest.get(Ledger);
    const applyTo = ledger.applyTo.bind(ledger);
    vi.spyOn(ledger, 'applyTo').mockImplementationOnce(async (...change) => {
      await applyTo(...change);
      throw new Error('The power went out.');
    });
    expect((await player.send('POST /api/combat/start', against('tadpole'))).status).toBe(500);
    expect(await player.call('GET /api/character')).toEqual(before);
    expect(await player.call('GET /api/app/ledger')).toEqual([]);
  });
});

describe('thirty fights sent at once', () => {
  it('answer 200 or 400, and XP, gold, endurance and history add up', async () => {
    const player = await guestWith(CHAMPION);
    const responses = await Promise.all(
      Array.from({ length: 30 }, () => player.send('POST /api/combat/start', against('tadpole'))),
    );
    expect(responses.map(({ status }) => status).toSorted()).toEqual([
      ...Array<number>(10).fill(200),
      ...Array<number>(20).fill(400),
    ]);

    const won = await Promise.all(
      responses.filter(({ ok }) => ok).map((response) => response.json() as Promise<FightOutcome>),
    );
    const gold = sum(won.map(({ rewards }) => rewards.gold));
    expect(await player.call('GET /api/character')).toMatchObject({
      ...gainXp(NEW_HERO, 250),
      gold,
      enduranceCurrent: 0,
    });
    const inOrder = won.toSorted((a, b) => a.character.enduranceCurrent - b.character.enduranceCurrent);
    expect(await player.call('GET /api/combat/history')).toMatchObject(inOrder.map(({ id }) => ({ id })));
    expect(await player.call('GET /api/app/ledger')).toMatchObject(
      inOrder.map(({ id, rewards }) => ({ xp: 25, gold: rewards.gold, reason: { fightId: id } })),
    );
  });

  it('under one Idempotency-Key are one fight', async () => {
    const player = await guest();
    const replies = await Promise.all(Array.from({ length: 30 }, () => fight(player, 'tadpole', 'once')));
    expect(new Set(replies.map((reply) => JSON.stringify(reply))).size).toBe(1);
    expect(await player.call('GET /api/character')).toMatchObject({ xp: 25, enduranceCurrent: 90 });
  });
});

describe('an Idempotency-Key', () => {
  it('gives the first reply again, even to a hero now too tired to fight', async () => {
    const player = await guestWith({ enduranceCurrent: 10 });
    const first = await fight(player, 'tadpole', 'key');
    clock.advance(1000);
    expect(await fight(player, 'tadpole', 'key')).toEqual(first);
  });

  it('belongs to one player and one request, and is not used up by a refusal', async () => {
    const [player, tired] = [await guest(), await guestWith({ enduranceCurrent: 9 })];
    const { id } = await fight(player, 'tadpole', 'key');
    expect(await player.refusal('POST /api/combat/start', against('frog', 'key'))).toMatchObject({
      statusCode: 422,
      code: 'idempotency_key_reused',
    });
    expect((await tired.send('POST /api/combat/start', against('tadpole', 'key'))).status).toBe(400);
    clock.advance(180_000);
    expect((await fight(tired, 'tadpole', 'key')).id).not.toBe(id);
  });

  it('has 1 to 255 characters', async () => {
    const player = await guest();
    for (const key of ['', 'k'.repeat(256)]) {
      const { message } = await player.refusal('POST /api/combat/start', against('tadpole', key));
      expect(message).toContain('headers.idempotency-key');
    }
  });
});

describe('a past fight', () => {
  it('reads as it was fought, in the language of today', async () => {
    const player = await guestWith({});
    const outcome = await fight(player, 'tadpole');
    const request = { params: { id: outcome.id } };
    expect(await player.call('GET /api/app/fights/:id', request)).toEqual({
      ...outcome,
      character: undefined,
    });

    await player.call('PATCH /api/app/player', { body: { language: 'en' } });
    const { rounds, summary } = await player.call('GET /api/app/fights/:id', request);
    expect(rounds.at(-1)?.log[1]).toBe('The Silt Tadpole is defeated!');
    expect(summary).toMatch(/^Victory in/);
    expect(await player.call('GET /api/combat/history')).toMatchObject([{ summary }]);
  });

  it('replays from its stored seed', async () => {
    const { id, rounds } = await fight(await guest(), 'frog');
    const { record } = await dataSource.manager.findOneByOrFail(FightRow, { id });
    expect(rounds).toMatchObject(resolveFight(record.matchup, record.seed).rounds);
  });

  it('is hidden from other players', async () => {
    const { id: theirs } = await fight(await guest(), 'tadpole');
    const player = await guest();
    for (const id of [theirs, 'nonsense']) {
      expect(await player.refusal('GET /api/app/fights/:id', { params: { id } })).toMatchObject({
        code: 'fight_not_found',
      });
      expect(await player.refusal('GET /api/combat/history', { query: { before: id } })).toMatchObject({
        code: 'invalid_request',
      });
    }
  });
});

describe('the history', () => {
  it('comes in pages of 50 that a new fight does not shift', async () => {
    const player = await guestWith({ stats: { ...NEW_HERO.stats, force: 30 } });
    const ids: string[] = [];
    while (ids.length < 53) {
      ids.unshift((await fight(player, 'tadpole')).id);
      clock.advance(30 * 60_000);
    }
    const page = async (query: { limit?: number; before?: string }): Promise<string[]> =>
      (await player.call('GET /api/combat/history', { query })).map(({ id }) => id);
    expect(await page({})).toEqual(ids.slice(0, 50));
    await fight(player, 'tadpole');
    expect(await page({ before: ids[49] })).toEqual(ids.slice(50));
    expect(await page({ before: ids[0], limit: 2 })).toEqual(ids.slice(1, 3));
    expect(await page({ before: ids[52] })).toEqual([]);
    expect(await page({ limit: 200 })).toHaveLength(54);
  });

  it.each([0, 201, 1.5, 'many'])('refuses a limit of %s', async (limit) => {
    const { message } = await (await guest()).refusal('GET /api/combat/history', { query: { limit } });
    expect(message).toContain('query.limit');
  });
});
