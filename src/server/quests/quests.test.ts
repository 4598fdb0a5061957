import { describe, expect, it } from 'vitest';
import type { QuestView } from '../../api/quests.ts';
import { STEPS } from '../../content/quests/story/index.ts';
import { at } from '../../rules/lists.ts';
import { finishBattle, startBattle } from '../testing/battles.ts';
import { DAY_MS } from '../testing/clock.ts';
import { takeLesson } from '../testing/full-world/study.ts';
import { type Guest, sharedWorld } from '../testing/world.ts';
import { findQuests } from './held-quests.ts';

const world = await sharedWorld();
const { guest, clock } = world;
const WRONG = [99];

const boardOf = (player: Guest) => player.call('GET /api/app/quests');
const goldOf = async (player: Guest) => (await player.call('GET /api/character')).gold;
const send = (player: Guest, id: string, answer: readonly number[], misses = 0) =>
  player.call('POST /api/app/quests/:id/answers', { params: { id }, body: { answer, misses } });
const giveUp = (player: Guest, id: string) =>
  player.call('POST /api/app/quests/:id/give-up', { params: { id } });

const refusalOf = async (player: Guest, id: string) =>
  JSON.stringify(await player.refusal('POST /api/app/quests/:id/give-up', { params: { id } }));

async function secretOf(player: Guest, id: string) {
  const held = await findQuests(world.dataSource.manager, player.id);
  return at(
    held.filter((each) => each.id === id),
    0,
  ).quest;
}

async function solve(player: Guest, id: string, misses = 0): Promise<QuestView> {
  return send(player, id, (await secretOf(player, id)).solution, misses);
}

async function beatTadpole(player: Guest) {
  return (await finishBattle(player, clock, await startBattle(player))).battle;
}

describe('a daily quest', () => {
  it('keeps its translation and solution from the page until it is solved', async () => {
    const player = await guest();
    const board = await boardOf(player);
    expect(board.daily).toHaveLength(3);
    for (const { id } of [...board.daily, { id: 'book' }])
      for (const { fr, en } of (await secretOf(player, id)).request) {
        expect(JSON.stringify(board)).not.toContain(fr);
        expect(JSON.stringify(board)).not.toContain(en);
      }
    expect(JSON.stringify(board)).not.toMatch(/solution|"hunt"/);
    const { id } = at(board.daily, 0);
    expect((await send(player, id, WRONG)).understood).toBeNull();
    expect((await solve(player, id, 1)).understood?.request).toEqual((await secretOf(player, id)).request);
  });

  it('pays once, and a little less for each wrong try however often it is sent', async () => {
    const player = await guest();
    const { id, reward } = at((await boardOf(player)).daily, 0);
    const before = await goldOf(player);
    await send(player, id, WRONG);
    expect(await send(player, id, WRONG)).toMatchObject({ stage: 'reading', misses: 1 });
    await Promise.all([solve(player, id, 1), solve(player, id, 1)]);
    expect((await giveUp(player, id)).gaveUp).toBe(false);
    expect((await goldOf(player)) - before).toBe(Math.round(reward.gold * 0.85));
  });

  it('is explained, and pays nothing, once given up', async () => {
    const player = await guest();
    const { id } = at((await boardOf(player)).daily, 0);
    const before = await goldOf(player);
    expect((await giveUp(player, id)).understood?.solution).toEqual((await secretOf(player, id)).solution);
    await solve(player, id);
    expect(await goldOf(player)).toBe(before);
  });

  it('waits through any absence, and is replaced only on a day after it is done', async () => {
    clock.startNextDay();
    const player = await guest();
    const ids = (await boardOf(player)).daily.map(({ id }) => id);
    await solve(player, at(ids, 1));
    expect((await boardOf(player)).daily.map(({ id }) => id)).toEqual(ids);
    expect(await player.call('GET /api/app/quests/waiting')).toEqual({ count: 3 });
    clock.advance(20 * DAY_MS);
    expect(await player.call('GET /api/app/quests/waiting')).toEqual({ count: 4 });
    expect((await boardOf(player)).daily.map(({ id }) => ids.includes(id))).toEqual([true, false, true]);
    expect(await refusalOf(player, at(ids, 1))).toContain('quest_not_found');
  });

  it('may be a hunt for a monster once beaten, which only a new win fulfils', async () => {
    const player = await guest();
    await beatTadpole(player);
    let hunt: QuestView | undefined;
    for (let day = 0; day < 30 && !hunt; day++) {
      clock.startNextDay();
      for (const { id } of (await boardOf(player)).daily) {
        const solved = await solve(player, id);
        if (solved.stage === 'hunting') hunt = solved;
      }
    }
    expect(hunt?.understood?.hunt).toEqual({ monster: 'tadpole' });
    expect((await beatTadpole(player)).quests).toEqual([
      { id: hunt?.id, giver: hunt?.giver, reward: hunt?.reward },
    ]);
    expect((await beatTadpole(player)).quests).toBeUndefined();
  });
});

describe('the story', () => {
  it('opens a step at a time, and pays a hunt when its battle is won', async () => {
    const player = await guest();
    expect(await refusalOf(player, 'tadpole')).toContain('quest_not_found');
    await solve(player, 'book');
    expect(await solve(player, 'tadpole')).toMatchObject({ stage: 'hunting', ending: null });
    const { reward } = at(STEPS, 1);
    expect((await beatTadpole(player)).quests).toEqual([{ id: 'tadpole', giver: 'child', reward }]);
    expect(await player.call('GET /api/app/ledger', { query: {} })).toContainEqual(
      expect.objectContaining({ id: 'quest:tadpole', ...reward }),
    );
    const { chapters } = await boardOf(player);
    expect(chapters.map(({ steps }) => steps.length)).toEqual([3, 0, 0, 0, 0, 0]);
  });

  it('counts a monster beaten before its step opened', async () => {
    const player = await guest();
    await beatTadpole(player);
    await solve(player, 'book');
    expect((await solve(player, 'tadpole')).stage).toBe('done');
  });

  it('goes on after a step is given up, but not past its monster', async () => {
    const player = await guest();
    expect((await giveUp(player, 'book')).stage).toBe('done');
    expect((await giveUp(player, 'tadpole')).stage).toBe('hunting');
  });
});

it('pays an achievement for work done before anyone looked, once', async () => {
  const player = await guest();
  const collect = () => player.call('POST /api/app/achievements/collect');
  expect(await collect()).toEqual({ gold: 0 });
  await takeLesson(world, player);
  const reached = (await player.call('GET /api/app/achievements')).filter(
    ({ value, goal }) => value === goal,
  );
  expect(reached.map(({ key }) => key)).toContain('lessons-1');
  const before = await goldOf(player);
  const [first, second] = await Promise.all([collect(), collect()]);
  expect(Math.min(first.gold, second.gold)).toBe(0);
  expect((await goldOf(player)) - before).toBe(reached.reduce((total, { gold }) => total + gold, 0));
});
