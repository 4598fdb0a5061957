import { describe, expect, it } from 'vitest';
import { evidenceOf } from '../../../learning/memory/evidence.ts';
import { at } from '../../../lists.ts';
import { createRandom } from '../../../random.ts';
import { Arena, type Changes } from '../testing/arena.ts';
import { shownPromptOf } from '../throws.ts';
import { hideSome, reverse, shatter } from './disguises.ts';
import { TRICK_IDS, type TrickId } from './index.ts';

/** Clears the two plain words that come first. */
function facing(trick: TrickId, changes: Changes = {}): Arena {
  return new Arena({ ...changes, monster: { tricks: [trick] } }).clear(2);
}

function shown(arena: Arena): string {
  const { block } = arena;
  return shownPromptOf(arena.run, block);
}

/** The prompt and main answer of each of the next blocks, which are cleared. */
function questions(arena: Arena, count: number): string[] {
  return Array.from({ length: count }, () => {
    const { prompt, answers } = arena.item;
    arena.clear();
    return `${prompt} = ${at(answers, 0)}`;
  });
}

it.each(TRICK_IDS)('%s is announced before it falls', (trick) => {
  const arena = facing(trick);
  expect(arena.of('trick')).toEqual([{ type: 'trick', at: arena.run.now, trick }]);
  expect(arena.block.spawnAt - at(arena.of('trick'), 0).at).toBeGreaterThan(1000);
});

it.each([
  ['volley', [10, 10]],
  ['shield', [0, 22]],
  ['dart', [13]],
  ['charge', [20]],
] as const)('%s is answered with strikes of %j', (trick, damages) => {
  expect(facing(trick).clear(damages.length).damages('strike').slice(2)).toEqual(damages);
});

it('a shield holds if one of its words lands', () => {
  expect(facing('shield').letLand().clear().run.battle).toMatchObject({ monsterHp: 880, heroHp: 90 });
});

it('a charge that lands deals double, and a leech heals', () => {
  expect(facing('charge').letLand().damages('blow')).toEqual([20]);
  expect(facing('leech').letLand().of('monsterHeals')).toMatchObject([{ amount: 20 }]);
});

it('a dart falls faster', () => {
  expect(facing('dart').block.fallMs).toBeLessThan(facing('charge').block.fallMs * 0.8);
});

it('an echo brings back the last word missed', () => {
  const arena = new Arena({ attack: 'magic', monster: { tricks: ['echo'] } }).letLand().clear();
  expect(arena.item.prompt).toBe('school');
});

it('a trick cannot be switched away', () => {
  const arena = facing('charge');
  const { id } = arena.block;
  expect(arena.switchTo('magic').block.id).toBe(id);
});

describe('disguises', () => {
  it.each([
    ['mist', '모•'],
    ['shatter', 'ㅁㅗㅈㅏ'],
    ['mirror', '자모'],
  ] as const)('%s shows %s, then lifts', (trick, text) => {
    const arena = facing(trick);
    expect([shown(arena), arena.item.prompt]).toEqual([text, '모자']);
    expect(shown(arena.wait(3000))).toBe('모자');
    expect(arena.of('disguise')).toHaveLength(1);
  });

  it('a fade shows the word, then hides it', () => {
    const arena = facing('fade');
    expect([shown(arena), shown(arena.wait(3000))]).toEqual(['모자', '••']);
  });

  it('waiting for one to lift does not count as hesitation', () => {
    const arena = facing('mist', { attack: 'magic', pace: 25 });
    const { id } = arena.block;
    const { run, summary } = arena.wait((arena.run.notes[id]?.legibleAt ?? 0) - arena.run.now + 2000).clear();
    expect(evidenceOf({ plan: run.plan, summary }, 0).at(-1)).toMatchObject({
      wordId: '사과',
      verdict: 'good',
    });
  });

  it.each([
    [hideSome, 'ㄱ', 'ㄱ'],
    [hideSome, '가', 'ㄱ•'],
    [reverse, '가', 'ㅏㄱ'],
    [reverse, 'sea', 'aes'],
    [shatter, 'sea', 'sea'],
  ])('%o makes of %s: %s', (disguise, text, expected) => {
    expect(disguise(text, createRandom(1))).toBe(expected);
  });
});

describe('a split', () => {
  it.each([
    ['melee', true, '자다 = 자다', ['자요 = 자요', '잤어요 = 잤어요']],
    ['magic', false, 'eat = 먹다', ['먹어요 = 먹어요', '먹었어요 = 먹었어요']],
    ['magic', true, 'eat = 먹다', ['먹다 (past, with -요) = 먹었어요', '먹다 (present, with -요) = 먹어요']],
    [
      'ranged',
      false,
      '듣다 = listen',
      ['들어요 (present or past?) = present', '들었어요 (present or past?) = past'],
    ],
  ] as const)(
    'in %s, for a player who conjugates (%s), turns %s into %j',
    (attack, conjugates, word, forms) => {
      const [first, ...pieces] = questions(facing('split', { attack, conjugates }), 3);
      expect([first, pieces.sort()]).toEqual([word, forms]);
    },
  );

  it('breaks a beginner’s syllable into its letters', () => {
    const arena = facing('split', { letters: [...'ㅇㅏㄴㅣ'] });
    expect(questions(arena, 3).join()).toMatch(/^[아이나니] = .,[ㅇㄴ] = .,[ㅏㅣ] = .$/);
  });

  it('has no pieces if the word lands', () => {
    expect(facing('split').letLand().run.battle.thrown).toBeNull();
  });
});

describe('a toll', () => {
  it.each([
    ['magic', '오', '5 ₩ = 오 원'],
    ['ranged', '오', '오 원 (0-9) = 5'],
    ['melee', '오', '오 원 = 오 원'],
  ] as const)('in %s, for a player who knows %s, asks %s', (attack, numeral, question) => {
    expect(questions(facing('toll', { attack, known: new Set([numeral]) }), 1)).toEqual([question]);
  });

  it('shows its answer to a player who knows no number, in letters that they know', () => {
    const letters = [...'ㅇㅏㄴㅣ'];
    expect(questions(facing('toll', { attack: 'magic', letters }), 1)).toEqual(['이 = 이']);
    expect(questions(facing('toll', { attack: 'ranged', letters }), 1)).toEqual(['이 (2) = 2']);
  });
});
