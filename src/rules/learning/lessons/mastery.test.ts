import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { KeyCounts } from '../progress/keys.ts';
import { isMastered, lacksOf, markKeys, weakKeysAmong } from './mastery.ts';
import { keysOfParts, partsOf } from './parts.ts';

function typed(hits: number, misses: number, msPerKey: number): KeyCounts {
  return { hits, misses, timedHits: hits, timeMs: hits * msPerKey };
}

describe('a key', () => {
  it.each([
    [typed(9, 1, 1500), []],
    [typed(8, 1, 300), ['accuracy']],
    [typed(9, 0, 1501), ['speed']],
    [typed(5, 5, 4000), ['accuracy', 'speed']],
    [typed(4, 0, 300), ['practice']],
    [{ hits: 9, misses: 0, timedHits: 0, timeMs: 0 }, ['speed']],
  ])('typed as %o lacks %o', (counts, lacks) => {
    expect(lacksOf(counts)).toEqual(lacks);
  });

  it('is mastered by any one good drill, whatever comes before or after', () => {
    const drills = fc.array(fc.tuple(fc.nat(12), fc.nat(2), fc.nat(2500)).map((counts) => typed(...counts)));
    const property = fc.property(drills, (all) => {
      const marks = all.reduce((before, counts) => markKeys(before, ['ㄱ'], [{ key: 'ㄱ', ...counts }]), {});
      expect(isMastered(Object.values<KeyCounts>(marks)[0])).toBe(all.some(isMastered));
    });
    fc.assert(property);
  });

  it('is weak when it is often missed or slow, the worst first', () => {
    const marks = {
      ㄱ: typed(8, 2, 300),
      ㄴ: typed(9, 0, 4500),
      ㄷ: typed(20, 1, 900),
      ㄹ: typed(1, 1, 300),
    };
    expect(weakKeysAmong([...'ㄱㄴㄷㄹㅁ'], marks)).toEqual(['ㄴ', 'ㄱ']);
  });
});

describe('parts', () => {
  it('tell a final from an initial, and come down to keys', () => {
    expect(partsOf('괜찮')).toEqual(['ㄱ', 'ㅙ', '-ㄴ', 'ㅊ', 'ㅏ', '-ㄶ']);
    expect(keysOfParts(['ㅙ', '-ㄴ', '-ㄶ', 'ㄲ'])).toEqual([...'ㅗㅐㄴㅎㄲ']);
  });
});
