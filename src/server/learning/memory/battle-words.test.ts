import { describe, expect, it } from 'vitest';
import { MONSTERS } from '../../../content/monsters/index.ts';
import { keysOf } from '../../../rules/answers/spelling.ts';
import { NEW_HERO } from '../../../rules/character/hero.ts';
import type { AttackType } from '../../../rules/combat/monster.ts';
import { newCard } from '../../../rules/learning/memory/card.ts';
import { dayOf } from '../../../rules/learning/memory/days.ts';
import { UNSEEN, type WordMemory } from '../../../rules/learning/memory/word-memory.ts';
import { NO_WORK } from '../../../rules/learning/lessons/standing.ts';
import { at } from '../../../rules/lists.ts';
import { bySightSkill, PRODUCTION, RECOGNITION } from '../../../rules/modes/skills.ts';
import type { Item } from '../../../rules/runs/plan.ts';
import { EncounterRow } from '../../combat/encounter.entity.ts';
import { DecksService } from '../../decks/decks.service.ts';
import { WordProgressRow } from '../../runs/word-progress.entity.ts';
import { type BattleTicket, fightWell, finishBattle, startBattle } from '../../testing/battles.ts';
import { DAY_MS } from '../../testing/clock.ts';
import { guestWith } from '../../testing/heroes.ts';
import { feedWith } from '../../testing/reviews.ts';
import { type Guest, sharedWorld } from '../../testing/world.ts';
import { LessonProgressRow } from '../lessons/lesson-progress.entity.ts';
import { findActivity } from '../progress/activity.ts';
import { loadMemories, saveMemories } from './memories.ts';

const { app, guest, clock, dataSource } = await sharedWorld();
const { manager } = dataSource;

const WORD_IDS = app.nest
  .get(DecksService)
  .builtInWords()
  .slice(0, 150)
  .map(({ id }) => id);

function memoryDueIn(days: number, { difficulty = 5, stability = 3, learned = false } = {}): WordMemory {
  const shownAt = clock.now() - 3 * DAY_MS;
  const last = { difficulty, stability, at: shownAt, day: dayOf(shownAt, null) };
  const card = { ...newCard(dayOf(clock.now(), null) + days), last, reviews: 1 };
  return { ...UNSEEN, shownAt, learned, cards: bySightSkill(() => card) };
}

function teach(
  player: Guest,
  ids: readonly string[],
  memoryOf: (index: number) => WordMemory,
): Promise<void> {
  return saveMemories(manager, player.id, new Map(ids.map((id, index) => [id, memoryOf(index)])));
}

function handOf({ plan }: BattleTicket, attack: AttackType): Item[] {
  return plan.battle.hands[attack].map((item) => at(plan.items, item));
}

const idsIn = (ticket: BattleTicket, attack: AttackType) =>
  handOf(ticket, attack).map(({ wordId }) => wordId);
const setupOf = (player: Guest) => player.call('GET /api/app/battles/setup', { query: {} });

describe('the words of a battle', () => {
  it('are the due ones, then others that the player has met, and no due word is given to copy', async () => {
    const player = await guest();
    const due = WORD_IDS.slice(-3);
    await teach(player, WORD_IDS, (index) => memoryDueIn(due.includes(at(WORD_IDS, index)) ? 0 : 5));
    expect(await setupOf(player)).toMatchObject({ recall: 'words', due: 6 });
    const ticket = await startBattle(player);
    for (const attack of ['ranged', 'magic'] as const) {
      expect(idsIn(ticket, attack).slice(0, 3).sort()).toEqual(due.toSorted());
      expect(WORD_IDS).toEqual(expect.arrayContaining(idsIn(ticket, attack)));
    }
    expect(WORD_IDS.slice(0, -3)).toEqual(expect.arrayContaining(idsIn(ticket, 'melee')));
  });

  it.each([0, 5])('are the hardest for a boss, when due in %i days', async (days) => {
    const player = await guest();
    await teach(player, WORD_IDS, (index) => memoryDueIn(days, { difficulty: 1 + index / 20 }));
    const { key } = at(MONSTERS, MONSTERS.length - 1);
    await manager.insert(EncounterRow, { characterId: player.id, monsterKey: key, wins: 1 });
    const ticket = await startBattle(player, { monsterKey: key });
    expect(idsIn(ticket, 'magic').slice(0, 5)).toEqual(WORD_IDS.slice(-5).reverse());
  });

  it('are asked in sentences when well known, and by ear only where the device hears', async () => {
    const player = await guest();
    await teach(player, WORD_IDS, () => memoryDueIn(5, { stability: 200, learned: true }));
    const silent = await startBattle(player);
    const heard = await startBattle(player, { hears: 'all' });
    const modesIn = (ticket: BattleTicket, attack: AttackType) =>
      handOf(ticket, attack).map(({ mode }) => mode);
    expect(modesIn(silent, 'magic')).toContain('sentence');
    expect(modesIn(silent, 'ranged')).not.toContain('dictation');
    expect(modesIn(heard, 'ranged')).toContain('dictation');
  });

  it('include those marked as known, and never suspended ones', async () => {
    const player = await guest();
    await teach(player, WORD_IDS.slice(0, 16), (index) =>
      index < 8 ? { ...UNSEEN, mark: 'known' } : { ...memoryDueIn(0), mark: 'suspended' },
    );
    expect(idsIn(await startBattle(player), 'magic').sort()).toEqual(WORD_IDS.slice(0, 8).sort());
  });

  it('leave out what a player’s own deck makes trivial', async () => {
    const player = await guest();
    const { wordIds } = await feedWith(dataSource, player, [
      ['갹', 'a'],
      ['갹', 'b'],
      ['냑', 'a'],
      ['댝', 'type 댝'],
      ['먁'.repeat(11), 'long'],
    ]);
    await teach(player, wordIds, (index) => memoryDueIn(index - 9));
    const magic = idsIn(await startBattle(player), 'magic');
    expect(magic.filter((id) => id !== null)).toEqual(wordIds.slice(0, 1));
    expect(magic.length).toBeGreaterThanOrEqual(5);
  });

  it.each([
    ['a new guest', [], 'ㅏㄴㅣㅇ', 'untaught'],
    ['a beginner at lesson 3', ['first-word', 'home-row', 'blocks'], 'ㅏㄴㅣㅇㅓㅁㄹㅎㅗㅜㅡ', 'syllables'],
  ])('keep to the letters of %s, who can win with any attack', async (_, lessonIds, letters, recall) => {
    const player = await guest();
    const progress = {
      playerId: player.id,
      work: NO_WORK,
      finishedAt: new Date(clock.now()),
      masteredAt: null,
    };
    for (const lessonId of lessonIds) await manager.insert(LessonProgressRow, { ...progress, lessonId });
    expect((await setupOf(player)).recall).toBe(recall);
    for (const attack of ['melee', 'ranged', 'magic'] as const) {
      const ticket = await startBattle(player, { attack });
      const korean = [...handOf(ticket, 'melee'), ...handOf(ticket, 'magic')].map(({ answers }) =>
        at(answers, 0),
      );
      expect([...keysOf(korean.join(''), 'ko')].filter((key) => !letters.includes(key))).toEqual([]);
      const log = fightWell(ticket, { tactic: () => attack });
      expect((await finishBattle(player, clock, ticket, log)).battle.ending).toBe('won');
    }
  });
});

it('a battle grades each word for the skill of its own block, and counts as study', async () => {
  const player = await guestWith({ stats: { ...NEW_HERO.stats, agility: 8, intelligence: 8 } });
  await teach(player, WORD_IDS, () => memoryDueIn(0));
  const ticket = await startBattle(player, { monsterKey: 'golem', attack: 'ranged' });
  const log = fightWell(ticket, { tactic: ({ battle }) => (battle.throws < 4 ? 'ranged' : 'magic') });
  const startedAt = clock.now();
  const { words = [] } = await finishBattle(player, clock, ticket, log);

  const memories = [...(await loadMemories(manager, player.id, WORD_IDS))];
  const recalls = await manager.findBy(WordProgressRow, { playerId: player.id });
  let graded = 0;
  for (const skill of [RECOGNITION, PRODUCTION] as const) {
    const reviewed = memories.filter(([, { cards }]) => cards?.[skill].reviews === 2).map(([id]) => id);
    const recalled = recalls.filter(({ direction }) => direction === skill).map(({ wordId }) => wordId);
    expect(reviewed.length).toBeGreaterThanOrEqual(3);
    expect(recalled).toEqual(expect.arrayContaining(reviewed));
    graded += reviewed.length;
  }
  expect(words.filter(({ grade }) => grade !== null)).toHaveLength(graded);
  const activity = await findActivity(manager, player.id, dayOf(startedAt, null));
  expect(activity).toMatchObject({ runs: 1, playMs: log.endedAt, reviews: graded });
});
