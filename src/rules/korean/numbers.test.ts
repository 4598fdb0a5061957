import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  kindOfNumber,
  nativeNumber,
  readClock,
  readCount,
  readDate,
  readPhoneNumber,
  readTime,
  sinoNumber,
  spellCounts,
} from './numbers.ts';

const PLACES: Record<string, number> = { 십: 10, 백: 100, 천: 1000, 만: 1e4, 억: 1e8 };

/** Reads a number back by arithmetic, which shares nothing with the spelling. */
function valueOf(text: string): number {
  let [total, group, digit] = [0, 0, 0];
  for (const syllable of text.replaceAll(' ', '')) {
    const place = PLACES[syllable];
    if (place === undefined) digit = '영일이삼사오육칠팔구'.indexOf(syllable);
    else if (place < 1e4) [group, digit] = [group + (digit || 1) * place, 0];
    else [total, group, digit] = [total + (group + digit || 1) * place, 0, 0];
  }
  return total + group + digit;
}

describe('numbers', () => {
  it.each([
    [0, '영'],
    [16, '십육'],
    [111, '백십일'],
    [3500, '삼천오백'],
    [10_000, '만'],
    [11_000, '만 천'],
    [110_000, '십일만'],
    [1e7, '천만'],
    [1e8, '일억'],
    [100_010_000, '일억 일만'],
    [1_234_567_898, '십이억 삼천사백오십육만 칠천팔백구십팔'],
  ])('reads %i as %s', (value, text) => {
    expect(sinoNumber(value)).toBe(text);
  });

  it('spells any Sino-Korean number so that it reads back', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 999_999_999_999 }), (value) => {
        const text = sinoNumber(value);
        expect(valueOf(text)).toBe(value);
        expect(text).not.toMatch(/일[십백천]|^일만|[만억]\S/);
        expect(kindOfNumber(text.replaceAll(' ', ''))).toBe('sino');
      }),
    );
  });

  it('has one native name for each number below 100', () => {
    const names = Array.from({ length: 99 }, (_, index) => nativeNumber(index + 1));
    expect(new Set(names).size).toBe(99);
    expect(new Set(names.map(kindOfNumber))).toEqual(new Set(['native']));
    expect([names[0], names[19], names[54], names[98]]).toEqual(['하나', '스물', '쉰다섯', '아흔아홉']);
  });

  it.each([-1, 1.5, NaN, 1e12])('refuses %d', (value) => {
    expect(() => sinoNumber(value)).toThrow(/whole number from 0/);
  });
});

describe('counts', () => {
  it.each([
    [1, '개', '한 개'],
    [12, '명', '열두 명'],
    [4, '시간', '네 시간'],
    [20, '살', '스무 살'],
    [23, '살', '스물세 살'],
    [20, '세', '이십 세'],
    [1, '번째', '첫 번째'],
    [11, '번째', '열한 번째'],
    [3, '층', '삼 층'],
    [5, '분', '오 분'],
    [14, '시', '십사 시'],
    [10_000, '원', '만 원'],
  ])('reads %i %s as %s', (value, counter, text) => {
    expect(readCount(value, counter)).toBe(text);
  });

  it('spells the digits of a text before known counters only', () => {
    expect(spellCounts('3개월에 12,500원, 2시 5분, 4과, 1.5개')).toBe(
      '삼 개월에 만 이천오백 원, 두 시 오 분, 4과, 1.5개',
    );
  });
});

it('reads a clock in every way', () => {
  expect(readClock(2, 30)).toEqual(['두 시 삼십 분', '두 시 반']);
  expect(readClock(12, 50)).toEqual(['열두 시 오십 분', '한 시 십 분 전']);
  expect(readTime(14, 5)).toEqual(['오후 두 시 오 분', '낮 두 시 오 분']);
  expect(readTime(11, 50)).toEqual(['오전 열한 시 오십 분', '낮 열한 시 오십 분']);
});

it('reads dates and phone numbers', () => {
  expect([readDate(6, 6), readDate(10, 9, 1446), readDate(11, 1)]).toEqual([
    '유월 육 일',
    '천사백사십육 년 시월 구 일',
    '십일월 일 일',
  ]);
  expect(readPhoneNumber('010-2345')).toEqual(
    expect.arrayContaining(['공일공 이삼사오', '영일영의 이삼사오']),
  );
  expect(() => readPhoneNumber('call me')).toThrow(/digits and hyphens/);
});
