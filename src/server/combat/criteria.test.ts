import { describe, expect, it } from 'vitest';
import { CharacterRow } from '../character/character.entity.ts';
import { against, fight, guestWith } from '../testing/heroes.ts';
import { sharedWorld } from '../testing/world.ts';

const { guest, visitor, dataSource } = await sharedWorld();

describe('the twelve criteria of combat', () => {
  it('1. GET /api/monsters lists five monsters', async () => {
    const monsters = await (await guest()).call('GET /api/monsters');
    expect(
      monsters.map(
        ({ name, minLevel, maxLevel, hp, attack, defense, attackType, xpReward, goldMin, goldMax }) =>
          [name, minLevel, maxLevel, hp, attack, defense, attackType, xpReward, goldMin, goldMax].join(' '),
      ),
    ).toEqual([
      'Têtard Vase 1 2 40 5 0 melee 25 3 8',
      'Grenouille Boueuse 2 4 65 8 1 melee 45 6 15',
      'Serpent des Marais 3 6 90 11 2 ranged 70 10 25',
      'Champi Vénéneux 2 5 75 9 3 magic 60 8 20',
      'Golem de Boue 6 9 150 16 5 melee 130 25 60',
    ]);
  });

  it('2. POST /api/combat/start resolves a fight and returns its log', async () => {
    const { rounds, summary, rewards, start } = await fight(await guestWith({}), 'tadpole');
    expect(start).toEqual({ level: 1, playerHp: 100, playerHpMax: 100, monsterHp: 40 });
    for (const { playerDamage, playerCrit, log } of rounds) {
      expect(playerDamage).toBe(playerCrit ? 9 : 6);
      expect(log[0]).toBe(
        `Mina frappe le Têtard Vase pour ${playerCrit ? '9 dégâts (CRITIQUE) !' : '6 dégâts.'}`,
      );
    }
    expect(summary).toBe(`Victoire en ${rounds.length} tours ! +25 XP, +${rewards.gold} Or.`);
  });

  it('3. a level 1 hero can beat the Têtard Vase', async () => {
    const { winner, rounds } = await fight(await guest(), 'tadpole');
    expect(winner).toBe('player');
    expect(rounds.at(-1)).toMatchObject({ monsterHp: 0, monsterDamage: 0 });
  });

  it('4. a victory credits XP and gold', async () => {
    const player = await guestWith({ xp: 10, gold: 100 });
    const { rewards, character } = await fight(player, 'tadpole');
    expect(rewards).toEqual({ xp: 25, gold: expect.toBeOneOf([3, 4, 5, 6, 7, 8]) as number, levelUp: false });
    expect(character).toMatchObject({ xp: 35, gold: 100 + rewards.gold });
    expect(await player.call('GET /api/character')).toEqual(character);
  });

  it('5. HP are stored after a fight, which starts from current HP and heals 10%', async () => {
    const player = await guestWith({ hpCurrent: 60 });
    const { rounds, character } = await fight(player, 'tadpole');
    const hp = rounds.reduce((left, { monsterDamage }) => left - monsterDamage, 60) + 10;
    expect(character.hpCurrent).toBe(hp);
    expect(await dataSource.manager.findOneBy(CharacterRow, { id: player.id })).toMatchObject({ hp });
  });

  it('6. a fight takes 10 endurance', async () => {
    const player = await guest();
    await fight(player, 'tadpole');
    expect(await player.call('GET /api/character')).toMatchObject({ enduranceCurrent: 90 });
  });

  it('7. a defeat leaves 20% of the HP and takes 60 endurance in all', async () => {
    const player = await guestWith({ gold: 59 });
    expect(await fight(player, 'golem')).toMatchObject({
      winner: 'monster',
      rewards: { xp: 0, gold: 0, levelUp: false },
      losses: { gold: 5, endurance: 60 },
    });
    expect(await player.call('GET /api/character')).toMatchObject({
      hpCurrent: 20,
      enduranceCurrent: 40,
      gold: 54,
    });
    expect((await fight(player, 'golem')).character).toMatchObject({ hpCurrent: 20, enduranceCurrent: 0 });
  });

  it('8. GET /api/combat/history returns the history', async () => {
    const player = await guest();
    const [first, second] = [await fight(player, 'tadpole'), await fight(player, 'golem')];
    expect(await player.call('GET /api/combat/history')).toMatchObject(
      [second, first].map(({ id, createdAt, monsterId, winner, rewards }) => ({
        id,
        createdAt,
        monsterId,
        winner,
        rewards,
      })),
    );
    expect(await (await guest()).call('GET /api/combat/history')).toEqual([]);
  });

  it('9. no cookie gives 401', async () => {
    for (const key of ['GET /api/monsters', 'GET /api/combat/history'] as const)
      expect(await visitor().refusal(key)).toMatchObject({ statusCode: 401 });
    expect(await visitor().refusal('POST /api/combat/start', against('tadpole'))).toMatchObject({
      statusCode: 401,
    });
  });

  it('10. endurance under 10 gives 400', async () => {
    const player = await guestWith({ enduranceCurrent: 9 });
    expect(await player.refusal('POST /api/combat/start', against('tadpole'))).toMatchObject({
      statusCode: 400,
      code: 'not_enough_endurance',
    });
    expect(await player.call('GET /api/combat/history')).toEqual([]);
  });

  it('11. a monster that does not exist gives 404', async () => {
    const player = await guest();
    for (const monsterId of ['dragon', '', 'constructor', 'a'.repeat(500), 0, -1, 1.5, 99_999, 1e21]) {
      const body = { monsterId, attackType: 'melee' };
      expect(await player.refusal('POST /api/combat/start', { body })).toMatchObject({
        statusCode: 404,
        code: 'monster_not_found',
      });
    }
    expect(await player.call('GET /api/character')).toMatchObject({ enduranceCurrent: 100 });
  });

  it('12. reaching the XP threshold gains a level', async () => {
    expect(await fight(await guestWith({ xp: 75 }), 'tadpole')).toMatchObject({
      start: { level: 1 },
      rewards: { levelUp: true },
      levelsGained: 1,
      character: { level: 2, xp: 0, statPoints: 5 },
    });
  });
});
