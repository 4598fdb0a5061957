import { describe, expect, it } from 'vitest';
import { sharedWorld, type Guest } from '../testing/world.ts';
import { Ledger, type Change, type Receipt } from './ledger.ts';

const { app, dataSource, guest } = await sharedWorld();

function apply({ id }: Guest, change: Change, key: string): Promise<Receipt> {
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
});
