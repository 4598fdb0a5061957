import { expect, it } from 'vitest';
import { keysOf } from '../../answers/spelling.ts';
import { at } from '../../lists.ts';
import { answersInKorean } from '../../modes/modes.ts';
import { bySightSkill, PRODUCTION, RECOGNITION } from '../../modes/skills.ts';
import { type Item, modeOfItem } from '../../runs/plan.ts';
import type { AttackType } from '../monster.ts';
import { handSizeAt } from './deal.ts';
import type { BattlePlan } from './plan.ts';
import { dealtWith, TO_COPY, TO_READ, TO_RECALL } from './testing/arena.ts';

const NO_WORDS = bySightSkill(() => []);

function handOf({ battle, items }: BattlePlan, attack: AttackType): Item[] {
  return battle.hands[attack].map((item) => at(items, item));
}

it('keeps the words in their order of urgency, and only as many as the pace can use', () => {
  const many = Array.from({ length: 200 }, (_, index) => ({ ...at(TO_RECALL, 0), id: `word ${index}` }));
  const plan = dealtWith({ pace: 40, words: { [PRODUCTION]: many, [RECOGNITION]: TO_READ } });
  expect(handOf(plan, 'magic').map(({ wordId }) => wordId)).toEqual(
    many.slice(0, handSizeAt(40)).map(({ id }) => id),
  );
  expect(handSizeAt(40)).toBeLessThan(handSizeAt(300));
});

it('never has a word copied that is to be recalled', () => {
  const copied = handOf(dealtWith({ spare: [...TO_RECALL, ...TO_READ, ...TO_COPY] }), 'melee');
  expect(copied.map(({ prompt }) => prompt)).toEqual(TO_COPY.map(({ korean }) => korean));
});

it('asks a well-known word in its sentence', () => {
  const examples = [{ korean: '학교에 가요.', fr: '', en: 'I go to school.', gap: [0, 2] }] as const;
  const produced = TO_RECALL.with(0, { ...at(TO_RECALL, 0), examples });
  const words = { [PRODUCTION]: produced, [RECOGNITION]: TO_READ };
  const hand = handOf(dealtWith({ words, wellKnownIds: new Set(['학교', '친구']) }), 'magic');
  expect(hand.slice(0, 2).map(({ mode }) => mode)).toEqual(['sentence', 'interpreter']);
});

it('gives a beginner three attacks, in the letters that they know', () => {
  const letters = [...'ㅇㅏㄴㅣㅓㅁㄹㅎ'];
  const plan = dealtWith({ letters, words: NO_WORDS, monster: { tricks: ['split', 'toll'] } });
  const typed = plan.items
    .filter(
      (_, item) =>
        answersInKorean(modeOfItem(plan, item)) && !Object.values(plan.battle.spells).includes(item),
    )
    .flatMap(({ answers }) => [...keysOf(at(answers, 0), 'ko')]);
  expect(new Set(typed)).toEqual(new Set(letters));
  expect(handOf(plan, 'ranged')).toContainEqual(
    expect.objectContaining({ prompt: '라 (which sound?)', answers: ['ra', 'la'] }),
  );
  expect(handOf(plan, 'magic')).toContainEqual(
    expect.objectContaining({ prompt: 'meo (in Hangeul)', answers: ['머'] }),
  );
});

it('deals a battle to a player who knows nothing at all', () => {
  const { hands } = dealtWith({ letters: [], words: NO_WORDS, spare: [] }).battle;
  expect(Math.min(...Object.values(hands).map(({ length }) => length))).toBeGreaterThanOrEqual(5);
});

it('gives the monster more hit points and less fury at a faster pace, but the same attack', () => {
  const [slow, fast] = [40, 300].map((pace) => dealtWith({ pace, monster: { fury: 100 } }).battle.monster);
  expect(fast?.hp).toBeGreaterThan(2 * (slow?.hp ?? 0));
  expect(fast?.fury).toBeLessThan((slow?.fury ?? 0) / 8);
  expect([slow?.attack, fast?.attack]).toEqual([10, 10]);
});

it('asks no word that a spell or one of the monster’s tricks shows on screen', () => {
  const named = ['불', '안개', '거울'].map((korean) => ({ ...at(TO_RECALL, 0), id: korean, korean }));
  const plan = dealtWith({
    words: bySightSkill(() => [...named, ...TO_READ]),
    monster: { tricks: ['mist'] },
  });
  expect([handOf(plan, 'magic')[0]?.wordId, handOf(plan, 'ranged')[0]?.wordId]).toEqual(['거울', '거울']);
});
