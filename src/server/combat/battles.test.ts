import { describe, expect, it } from 'vitest';
import { MONSTERS } from '../../content/monsters/index.ts';
import { NEW_HERO } from '../../rules/character/hero.ts';
import { playBattle } from '../../rules/combat/battle/fighter.ts';
import { spellsOnOffer } from '../../rules/combat/battle/state.ts';
import { typistAt } from '../../rules/runs/typist/typist.ts';
import { CharacterRow } from '../character/character.entity.ts';
import {
  type BattleTicket,
  fightWell,
  finishBattle,
  standIdle,
  startBattle,
  USUAL_BATTLE,
} from '../testing/battles.ts';
import { DAY_MS } from '../testing/clock.ts';
import { fight, guestWith } from '../testing/heroes.ts';
import { sendResult } from '../testing/runs.ts';
import { type Guest, sharedWorld } from '../testing/world.ts';
import { CombatHooks, type Victory } from './combat-hooks.ts';

const { app, guest, clock, dataSource } = await sharedWorld();

const STRONG = { stats: { ...NEW_HERO.stats, force: 30, agility: 30, intelligence: 30 } };

const victories: Victory[] = [];
const withEveryLair = new Set<string>();
app.nest.get(CombatHooks).won.add((_, victory) => {
  victories.push(victory);
  return {};
});
app.nest
  .get(CombatHooks)
  .lairsFound.add((_, id) => (withEveryLair.has(id) ? MONSTERS.map(({ key }) => key) : []));

const heroOf = (player: Guest) => player.call('GET /api/character');
const historyOf = (player: Guest) => player.call('GET /api/combat/history', { query: {} });
const setupOf = (player: Guest) => player.call('GET /api/app/battles/setup', { query: {} });
const forfeit = (player: Guest, { id }: BattleTicket) =>
  player.call('POST /api/app/battles/:id/forfeit', { params: { id } });

it('lists every monster, with the fields of the five', async () => {
  const player = await guest();
  const [five, all] = [await player.call('GET /api/monsters'), await player.call('GET /api/bestiary')];
  expect(all).toHaveLength(36);
  expect(all.slice(0, 5)).toMatchObject(five);
  expect(all.filter(({ boss }) => boss).map(({ korean }) => korean)).toContain('도깨비');
});

describe('a battle', () => {
  it('costs its endurance at once, and pays the monster’s rewards once it is won', async () => {
    const player = await guestWith({ hpCurrent: 70 });
    const ticket = await startBattle(player);
    expect((await heroOf(player)).enduranceCurrent).toBe(90);
    const { battle, character, rewards } = await finishBattle(player, clock, ticket);
    expect(battle).toMatchObject({ ending: 'won', wins: 1, losses: { gold: 0, endurance: 10 } });
    expect(battle.rewards.gold).toBeGreaterThanOrEqual(3);
    expect(rewards.mana).toBeGreaterThan(0);
    expect(character).toMatchObject({ xp: 25, hpCurrent: 80, enduranceCurrent: 90, mana: rewards.mana });
    expect(character.gold).toBeGreaterThanOrEqual(battle.rewards.gold);
    expect(await heroOf(player)).toEqual(character);
  });

  it('joins the history beside quick fights, in their shape', async () => {
    const player = await guestWith(STRONG);
    await fight(player, 'tadpole');
    const ticket = await startBattle(player, { monsterKey: 'golem' });
    const { rewards } = await finishBattle(player, clock, ticket);
    const [typed, quick] = await historyOf(player);
    expect(Object.keys(typed)).toEqual(Object.keys(quick));
    expect(typed).toMatchObject({ id: ticket.id, typed: true, winner: 'player', monsterId: '5' });
    expect([typed.rewards.levelUp, rewards.levelsGained, quick.typed]).toEqual([true, 1, false]);
    const replay = await player.refusal('GET /api/app/fights/:id', { params: { id: ticket.id } });
    expect(replay.code).toBe('fight_not_found');
  });

  it('is paid once, however often its result is sent', async () => {
    const player = await guest();
    const ticket = await startBattle(player);
    const log = fightWell(ticket);
    clock.advance(log.endedAt);
    const [first, ...others] = await Promise.all([1, 2, 3].map(() => sendResult(player, ticket, log)));
    expect(others).toEqual([first, first]);
    expect((await heroOf(player)).xp).toBe(25);
    expect(victories.filter(({ playerId }) => playerId === player.id)).toHaveLength(1);
  });

  it('is started once for one Idempotency-Key', async () => {
    const player = await guest();
    const headers = { 'idempotency-key': 'again' };
    const [first, second] = await Promise.all([1, 2].map(() => startBattle(player, {}, headers)));
    expect(second).toEqual(first);
    expect((await heroOf(player)).enduranceCurrent).toBe(90);
    await finishBattle(player, clock, first);
    const late = await player.refusal('POST /api/app/battles', { body: USUAL_BATTLE, headers });
    expect(late.code).toBe('battle_over');
  });

  it('is refused to a tired hero, even one who asks twice at once', async () => {
    const player = await guestWith({ enduranceCurrent: 15 });
    const replies = await Promise.all(
      [1, 2].map(() => player.send('POST /api/app/battles', { body: USUAL_BATTLE })),
    );
    expect(replies.map(({ ok }) => ok).sort()).toEqual([false, true]);
    expect((await heroOf(player)).enduranceCurrent).toBe(5);
  });

  it.each([
    ['knocked-out', undefined],
    ['retreated', 45_000],
  ])('has the penalties of a defeat for a hero who is %s', async (ending, quitAt) => {
    const player = await guestWith({ gold: 200, stats: { ...NEW_HERO.stats, vitality: 20 }, hpCurrent: 300 });
    const ticket = await startBattle(player, { monsterKey: quitAt ? 'tadpole' : 'golem' });
    const log = standIdle(ticket, quitAt);
    const { battle, character } = await finishBattle(player, clock, ticket, log);
    expect(battle).toMatchObject({
      ending,
      rewards: { xp: 0, gold: 0 },
      losses: { gold: 20, endurance: 60 },
    });
    expect(character).toMatchObject({ gold: 180, hpCurrent: 60, enduranceCurrent: 40, xp: 0 });
  });

  it('costs only its endurance to a hero who leaves before any blow', async () => {
    const player = await guestWith({ gold: 200 });
    const ticket = await startBattle(player);
    const { battle, character } = await finishBattle(player, clock, ticket, standIdle(ticket, 2000));
    expect(battle.ending).toBe('fled');
    expect(character).toMatchObject({ gold: 200, hpCurrent: 100, enduranceCurrent: 90 });
    expect([await historyOf(player), (await setupOf(player)).unfinished]).toEqual([[], null]);
  });

  it.each([
    ['takes the mana of its spells', 100],
    ['takes what mana is left, if it was spent meanwhile', 0],
  ])('%s', async (_, held) => {
    const player = await guestWith({ mana: 100 });
    const ticket = await startBattle(player, { monsterKey: 'frog' });
    const fighter = {
      typist: typistAt(200),
      recall: 1000,
      spell: (run: Parameters<typeof spellsOnOffer>[0]) => spellsOnOffer(run)[0],
    };
    const { log, summary } = playBattle(ticket.plan, fighter, 1);
    expect(summary.battle.manaSpent).toBeGreaterThan(0);
    await dataSource.manager.update(CharacterRow, player.id, { mana: held });
    const { character, rewards } = await finishBattle(player, clock, ticket, log);
    expect(character.mana).toBe(Math.max(0, held + rewards.mana - summary.battle.manaSpent));
  });

  it('is played with the hero who began it, and heals no further than the present maximum', async () => {
    const player = await guestWith({ hpCurrent: 200, stats: { ...STRONG.stats, vitality: 10 } });
    const ticket = await startBattle(player);
    await dataSource.manager.update(CharacterRow, player.id, { hp: 100, stats: NEW_HERO.stats });
    const { battle, character } = await finishBattle(player, clock, ticket);
    expect([battle.ending, character.hpCurrent]).toEqual(['won', 100]);
  });
});

describe('a battle with no result', () => {
  async function abandoned(waitMs = 60_000): Promise<{ player: Guest; ticket: BattleTicket }> {
    const player = await guestWith({ ...STRONG, gold: 200 });
    const ticket = await startBattle(player);
    clock.advance(waitMs);
    return { player, ticket };
  }

  it('is a defeat when the next begins', async () => {
    const { player, ticket } = await abandoned();
    expect((await setupOf(player)).unfinished).toEqual({ id: ticket.id, monsterKey: 'tadpole' });
    expect((await startBattle(player)).plan.battle.hero.hp).toBe(20);
    expect(await heroOf(player)).toMatchObject({ gold: 180, enduranceCurrent: 30 });
    expect(await historyOf(player)).toMatchObject([{ id: ticket.id, winner: 'monster' }]);
  });

  it('is forfeited once, and its own defeat then adds nothing', async () => {
    const { player, ticket } = await abandoned();
    const replies = await Promise.all([forfeit(player, ticket), forfeit(player, ticket)]);
    expect(replies.flatMap(({ losses }) => losses ?? [])).toEqual([{ gold: 20, endurance: 60 }]);
    const { battle, character } = await finishBattle(player, clock, ticket, standIdle(ticket, 45_000));
    expect(battle).toMatchObject({ ending: 'retreated', losses: { gold: 20, endurance: 60 } });
    expect(character).toMatchObject({ gold: 180, enduranceCurrent: 40 });
    expect(await historyOf(player)).toHaveLength(1);
  });

  it('is won after all when its result comes, and the penalties are given back', async () => {
    const { player, ticket } = await abandoned();
    await forfeit(player, ticket);
    const { battle, character } = await finishBattle(player, clock, ticket);
    expect(character).toMatchObject({
      gold: 200 + battle.rewards.gold,
      hpCurrent: 100,
      enduranceCurrent: 90,
    });
    expect(await historyOf(player)).toMatchObject([{ winner: 'player', losses: { gold: 0, endurance: 10 } }]);
  });

  it('ends the same when its result and its forfeit cross', async () => {
    const { player, ticket } = await abandoned();
    const [, { battle }] = await Promise.all([forfeit(player, ticket), finishBattle(player, clock, ticket)]);
    expect(await heroOf(player)).toMatchObject({ gold: 200 + battle.rewards.gold, hpCurrent: 100, xp: 25 });
    expect(await historyOf(player)).toMatchObject([{ winner: 'player' }]);
  });

  it('takes no endurance from a player who comes back the next day', async () => {
    const { player, ticket } = await abandoned(DAY_MS);
    await forfeit(player, ticket);
    expect(await heroOf(player)).toMatchObject({ gold: 180, enduranceCurrent: 100 });
  });

  it('is no defeat after a false start, unless its result says so', async () => {
    const { player, ticket } = await abandoned(1000);
    expect(await forfeit(player, ticket)).toEqual({ losses: null });
    expect((await heroOf(player)).gold).toBe(200);
    const { character } = await finishBattle(player, clock, ticket, standIdle(ticket, 45_000));
    expect(character.gold).toBe(180);
  });

  it('cannot be forfeited by another player', async () => {
    const { player, ticket } = await abandoned();
    const refusal = await (
      await guest()
    ).refusal('POST /api/app/battles/:id/forfeit', { params: { id: ticket.id } });
    expect(refusal.code).toBe('run_not_found');
    expect((await setupOf(player)).unfinished?.id).toBe(ticket.id);
  });
});

describe('the bestiary', () => {
  it('counts a quick fight as a meeting, not as a win', async () => {
    const player = await guestWith(STRONG);
    await fight(player, 'frog');
    const { monsters, next } = await player.call('GET /api/app/bestiary');
    expect(monsters.filter(({ met }) => met)).toMatchObject([{ key: 'frog', wins: 0, lock: null }]);
    expect(next).toBe('tadpole');
  });

  it('opens a boss after four of its land, and the next land after the boss', async () => {
    const player = await guestWith(STRONG);
    withEveryLair.add(player.id);
    const body = { ...USUAL_BATTLE, monsterKey: 'centipede' } as const;
    expect((await player.refusal('POST /api/app/battles', { body })).code).toBe('monster_locked');
    const unlocked = [];
    for (const monsterKey of ['tadpole', 'frog', 'snake', 'golem', 'centipede'] as const)
      unlocked.push(
        (await finishBattle(player, clock, await startBattle(player, { monsterKey }))).battle.unlocked,
      );
    expect(unlocked).toEqual([[], [], [], ['centipede'], ['boar', 'owl', 'stump', 'wisp', 'broom']]);
  });
});
