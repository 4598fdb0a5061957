import { describe, expect, it } from 'vitest';
import type { Item } from '../runs/plan.ts';
import { FAIRNESS } from '../runs/tuning.ts';
import { word } from '../testing/plans.ts';
import { readTyped } from './aim.ts';
import { DuelTable, type TableChoices } from './testing/table.ts';
import { DUEL_TUNING } from './tuning.ts';

const { risePerKey, staleViewMs, penaltyKeys } = DUEL_TUNING;
/** 집 takes three keys, 토끼 four, 물 three and 고양이 seven. */
const items = ['집', '토끼', '물', '고양이'].map((korean) => word(korean));

function whiteTable(choices: TableChoices = {}) {
  const table = new DuelTable({ items, ...choices });
  return table.waitUntil(table.whiteAt);
}

describe('an attack', () => {
  it('destroys a white block, and raises its owner by its keystrokes', () => {
    const table = whiteTable();
    expect(table.attack(0, '고양이')).toMatchObject({ verdict: 'hit' });
    expect(table.grounds).toEqual([0, 7 * risePerKey]);
    expect(table.items(1).map(({ prompt }) => prompt)).not.toContain('고양이');
    expect(table.items(0)).toHaveLength(4);
  });

  it('raises the attacker when the block is black, up to its last millisecond', () => {
    const table = new DuelTable({ items });
    table.waitUntil(table.whiteAt - 1);
    expect(table.attack(0, '토끼')).toMatchObject({ verdict: 'protected' });
    expect(table.grounds).toEqual([4 * risePerKey, 0]);
    expect(table.items(1)).toHaveLength(4);
  });

  it.each([
    ['ㅋ', penaltyKeys.least],
    ['바나나', 6],
    ['안녕하세요안녕하세요', penaltyKeys.most],
  ])('on %s, which is on no block, costs %i keys', (text, keys) => {
    const table = whiteTable();
    expect(table.attack(1, text)).toMatchObject({ verdict: 'no_target' });
    expect(table.grounds).toEqual([0, keys * risePerKey]);
  });

  it('is nothing when the brackets are empty, or were backspaced out of', () => {
    const table = whiteTable();
    const at = table.whiteAt;
    table.attack(0, '');
    table.send(0, { type: 'text', at, text: '<집' }).send(0, { type: 'text', at, text: '' });
    table.send(0, { type: 'attack', at, seen: table.events.length });
    expect(table.events.filter(({ type }) => type === 'attack')).toEqual([]);
  });

  it("never clears the attacker's own block", () => {
    expect(whiteTable().submit(0, '<집').items(0)).toHaveLength(4);
  });

  it('cannot be dated ahead to reach a black block', () => {
    const table = new DuelTable({ items });
    const at = table.whiteAt;
    table
      .waitUntil(at - 100)
      .send(0, { type: 'text', at, text: '<집' })
      .send(0, { type: 'attack', at, seen: 2 });
    expect(table.events.at(-1)).toMatchObject({ verdict: 'protected' });
  });

  it('deals less from the faster player when the handicap is on', () => {
    const table = whiteTable({ paces: [300, 60], handicap: true });
    table.attack(0, '집');
    table.attack(1, '집');
    expect(table.grounds[0]).toBe(3 * risePerKey);
    expect(table.grounds[1]).toBeGreaterThan(0);
    expect(table.grounds[1]).toBeLessThan((3 * risePerKey) / 2);
  });
});

describe('an attack on a block that has gone', () => {
  it.each([
    [staleViewMs, 'void', 0],
    [staleViewMs + 1, 'no_target', 3 * risePerKey],
  ])('from a view %i ms old is %s', (age, verdict, ground) => {
    const table = whiteTable();
    const seen = table.events.length;
    table.submit(1, '집').waitUntil(table.whiteAt + age);
    expect(table.attack(0, '집', { seen })).toMatchObject({ verdict });
    expect(table.grounds).toEqual([ground, 0]);
  });

  it('fails when its sender had seen it go', () => {
    expect(whiteTable().submit(1, '집').attack(0, '집')).toMatchObject({ verdict: 'no_target' });
  });

  it('fails when the block was black in that view', () => {
    const table = new DuelTable({ items });
    const seen = table.waitUntil(table.whiteAt - 900).events.length;
    expect(table.submit(1, '집').attack(0, '집', { seen })).toMatchObject({ verdict: 'no_target' });
  });
});

describe('the target', () => {
  it('is the Korean in Interpreter, not the prompt', () => {
    const table = whiteTable({ mode: 'interpreter', items: [word('maison', '집')] });
    expect(table.attack(0, 'maison')).toMatchObject({ verdict: 'no_target' });
    expect(table.attack(0, '집')).toMatchObject({ verdict: 'hit' });
  });

  it.each([
    ['la maison', '', 6],
    ['집', '', 3],
    ['wlq', '집', 3],
  ])('in Translator is <%s>, read also as "%s", for %i keys of rise', (text, jamo, keys) => {
    const table = whiteTable({ mode: 'translator', items: [word('집', 'maison')] });
    expect(table.attack(0, text, { jamo })).toMatchObject({ verdict: 'hit', rise: keys * risePerKey });
  });
});

it.each([
  ['집', { own: '집', attack: null, isClosed: false }],
  ['토<집', { own: '토', attack: '집', isClosed: false }],
  ['<집>', { own: '', attack: '집', isClosed: true }],
  ['＜집＞', { own: '', attack: '집', isClosed: true }],
  ['집>', { own: '집>', attack: null, isClosed: false }],
])('reads the brackets of %s', (typed, reading) => {
  expect(readTyped(typed)).toEqual(reading);
});

describe('a duel in recall', () => {
  const together: Item = {
    ...word('함께'),
    prompt: 'ensemble',
    synonyms: ['같이'],
  };

  it('lets an attack with a synonym go, with no harm to either side', () => {
    const table = whiteTable({ mode: 'interpreter', items: [together, ...items].slice(0, 4) });
    expect(table.attack(0, '같이')).toMatchObject({ verdict: 'synonym', id: null });
    expect([table.grounds, table.items(1).length]).toEqual([[0, 0], 4]);
  });

  it('holds the blocks of a player who gives one, and everyone sees it', () => {
    const table = whiteTable({ mode: 'interpreter', items: [together, ...items].slice(0, 4) });
    const before = table.firstLanding(0);
    table.submit(0, '같이');
    expect([table.firstLanding(0), table.firstLanding(1)]).toEqual([before + FAIRNESS.readRemarkMs, before]);
    expect(table.view.sides[0].field).toEqual(table.duel.sides[0].run.field);
  });

  it('forgives a slip in an attack, unless it spells another answer', () => {
    const fish: Item = {
      ...word('생선'),
      answers: ['poisson'],
      forgives: { answers: 1, except: ['poison'] },
    };
    const table = whiteTable({ mode: 'translator', items: [fish, ...items].slice(0, 4) });
    expect(table.attack(0, 'poison')).toMatchObject({ verdict: 'no_target' });
    expect(table.attack(0, 'poissom')).toMatchObject({ verdict: 'hit' });
  });
});
