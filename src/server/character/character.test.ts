import { describe, expect, it } from 'vitest';
import { NEW_HERO } from '../../rules/character/hero.ts';
import { fight, guestWith } from '../testing/heroes.ts';
import { finishRun } from '../testing/runs.ts';
import { sharedWorld, type Guest } from '../testing/world.ts';
import { Ledger, type Change, type Receipt } from './ledger.ts';

const { app, clock, dataSource, guest } = await sharedWorld();

function apply({ id }: Guest, amounts: Omit<Change, 'reason'>, key: string): Promise<Receipt> {
  const change: Change = { ...amounts, reason: { kind: 'inn', hp: 0, endurance: 0 } };
  return dataSource.transaction((manager) => app.nest.get(Ledger).apply(manager, id, change, key));
}

describe('a new hero', () => {
  it('is rested, penniless and even in every stat', async () => {
    expect(await (await guest({ name: 'Mina' })).call('GET /api/character')).toEqual({
      name: 'Mina',
      level: 1,
      xp: 0,
      xpToNextLevel: 100,
      gold: 0,
      mana: 0,
      hpCurrent: 100,
      hpMax: 100,
      enduranceCurrent: 100,
      enduranceMax: 100,
      canReassign: true,
      gear: [],
      look: null,
      nextEnduranceInMs: null,
      statPoints: 0,
      stats: { force: 4, agility: 4, intelligence: 4, luck: 4, vitality: 0 },
    });
  });
});

describe('the ledger', () => {
  it('turns XP into levels and stat points', async () => {
    const player = await guest();
    expect(await apply(player, { xp: 390, gold: 3 }, 'gift')).toMatchObject({ levelsGained: 2 });
    expect(await player.call('GET /api/character')).toMatchObject({
      level: 3,
      xp: 7,
      xpToNextLevel: 520,
      statPoints: 10,
      gold: 3,
    });
  });

  it('counts each key once, and loses none, when changes come together', async () => {
    const player = await guest();
    await Promise.all(
      Array.from({ length: 30 }, (_, index) => apply(player, { xp: 1, mana: 2 }, `gift:${index % 15}`)),
    );
    expect(await player.call('GET /api/character')).toMatchObject({ xp: 15, mana: 30 });
  });

  it('allows no debt, and keeps nothing of a change that it refused', async () => {
    const player = await guest();
    await expect(apply(player, { xp: 5, mana: -1 }, 'rest')).rejects.toThrow('characters_no_debt');
    await apply(player, { mana: 1 }, 'rest');
    expect(await player.call('GET /api/character')).toMatchObject({ xp: 0, mana: 1 });
  });

  it('explains every change, page by page', async () => {
    const player = await guest();
    const { outcome } = await finishRun(player, clock);
    const won = await fight(player, 'tadpole');
    const { mana, hp, endurance, character } = await player.call('POST /api/app/inn/rest');

    const entries = await player.call('GET /api/app/ledger');
    expect(entries).toMatchObject([
      { reason: { kind: 'inn', hp, endurance }, xp: 0, mana: -mana, gold: 0 },
      {
        reason: { kind: 'fight', fightId: won.id, monsterKey: 'tadpole', winner: 'player' },
        xp: 25,
        gold: character.gold,
      },
      {
        reason: { kind: 'run', mode: 'scribe', score: outcome.score },
        xp: outcome.rewards.xp,
        mana: character.mana + mana,
      },
    ]);
    const query = { limit: 1, before: entries[0]?.id };
    expect(await player.call('GET /api/app/ledger', { query })).toEqual([entries[1]]);
  });
});

describe('endurance', () => {
  it('returns by a point in three minutes, and a fight does not restart the wait', async () => {
    const player = await guestWith({ enduranceCurrent: 50 });
    clock.advance(7 * 60_000);
    expect((await fight(player, 'tadpole')).character).toMatchObject({
      enduranceCurrent: 42,
      nextEnduranceInMs: 120_000,
    });
    clock.advance(120_000);
    expect(await player.call('GET /api/character')).toMatchObject({
      enduranceCurrent: 43,
      nextEnduranceInMs: 180_000,
    });
    clock.startNextDay();
    clock.startNextDay();
    expect(await player.call('GET /api/character')).toMatchObject({
      enduranceCurrent: 100,
      nextEnduranceInMs: null,
    });
    expect((await fight(player, 'tadpole')).character).toMatchObject({
      enduranceCurrent: 90,
      nextEnduranceInMs: 180_000,
    });
  });
});

describe('stat points', () => {
  it('raise stats and HP, once however often the request comes', async () => {
    const player = await guestWith({ statPoints: 5, hpCurrent: 70 });
    const body = { force: 6, vitality: 1 };
    await Promise.all([1, 2, 3].map(() => player.call('PUT /api/app/character/stats', { body })));
    expect(await player.call('GET /api/character')).toMatchObject({
      statPoints: 2,
      hpCurrent: 80,
      hpMax: 110,
      stats: { force: 6, agility: 4, vitality: 1 },
    });
  });

  it.each([
    [{ force: 7, luck: 7 }, 'not_enough_points'],
    [{ force: Number.MAX_SAFE_INTEGER }, 'not_enough_points'],
    [{ force: 10, agility: 3 }, 'stat_lowered'],
    [{ force: 4.5 }, 'invalid_request'],
    [{ charm: 5 }, 'invalid_request'],
  ])('are kept when %j is refused', async (body, code) => {
    const player = await guestWith({ statPoints: 5 });
    expect(await player.refusal('PUT /api/app/character/stats', { body })).toMatchObject({ code });
    expect(await player.call('GET /api/character')).toMatchObject({ statPoints: 5, stats: { force: 4 } });
  });
});

describe('the inn', () => {
  it('charges only what a full rest takes, once', async () => {
    const player = await guestWith({ mana: 50, hpCurrent: 20, enduranceCurrent: 40 });
    const responses = await Promise.all([1, 2, 3].map(() => player.send('POST /api/app/inn/rest')));
    expect(responses.map(({ status }) => status).toSorted()).toEqual([200, 400, 400]);
    expect(await player.refusal('POST /api/app/inn/rest')).toMatchObject({ code: 'already_rested' });
    expect(await player.call('GET /api/character')).toMatchObject({
      mana: 30,
      hpCurrent: 100,
      enduranceCurrent: 100,
    });
  });

  it('gets a hero with nothing back to winning, after one block typed', async () => {
    const player = await guestWith({ hpCurrent: 1, enduranceCurrent: 0 });
    expect(await player.refusal('POST /api/app/inn/rest')).toMatchObject({
      code: 'not_enough_mana',
      message: expect.stringContaining('a full rest takes 34') as string,
    });
    await finishRun(player, clock, { source: 'jamo', blocks: 1 });
    expect(await player.call('POST /api/app/inn/rest')).toMatchObject({ mana: 10, hp: 50, endurance: 30 });
    expect(await fight(player, 'tadpole')).toMatchObject({ winner: 'player' });
  });
});

describe('reassigning points', () => {
  const REASSIGN = 'POST /api/app/character/reassignment';
  const sturdy = { stats: { ...NEW_HERO.stats, force: 6, vitality: 5 }, statPoints: 3, hpCurrent: 120 };

  it('moves any spent point, once, and answers a retry', async () => {
    const player = await guestWith(sturdy);
    const stats = { ...NEW_HERO.stats, intelligence: 13 };
    const request = { body: stats, headers: { 'idempotency-key': 'anew' } };
    const after = { stats, statPoints: 1, hpCurrent: 100, hpMax: 100, canReassign: false };
    expect(await player.call(REASSIGN, request)).toMatchObject(after);
    expect(await player.call(REASSIGN, request)).toMatchObject(after);
    expect(await player.refusal(REASSIGN, { body: sturdy.stats })).toMatchObject({
      code: 'already_reassigned',
    });
  });

  it.each([
    [{ vitality: 3 }, 120],
    [{ vitality: 10 }, 170],
  ])('to %j leaves %i HP', async (change, hpCurrent) => {
    const player = await guestWith(sturdy);
    expect(await player.call(REASSIGN, { body: { ...NEW_HERO.stats, ...change } })).toMatchObject({
      hpCurrent,
    });
  });

  it.each([
    [{ luck: 3 }, 'stat_lowered'],
    [{ luck: 15 }, 'not_enough_points'],
  ])('to %j is refused, and stays available', async (change, code) => {
    const player = await guestWith(sturdy);
    expect(await player.refusal(REASSIGN, { body: { ...NEW_HERO.stats, ...change } })).toMatchObject({
      code,
    });
    expect(await player.call('GET /api/character')).toMatchObject({ ...sturdy, canReassign: true });
  });
});

it('a hero keeps the look that their player chose', async () => {
  const player = await guestWith({});
  const look = { skin: 'dark', hairstyle: 'braid', hair: 'pink', outfit: 'dobok', colour: 'red' } as const;
  await player.call('PUT /api/app/character/look', { body: look });
  expect(await player.call('GET /api/character')).toMatchObject({ look });
});
