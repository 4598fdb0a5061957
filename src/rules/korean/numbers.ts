import { at, unique } from '../lists.ts';

const DIGITS = ['', ...'일이삼사오육칠팔구'];
const PLACES = ['천', '백', '십', ''];
const MYRIADS = ['억', '만', ''];
const UNITS = ['', '하나', '둘', '셋', '넷', '다섯', '여섯', '일곱', '여덟', '아홉'];
const SHORT_UNITS = ['', '한', '두', '세', '네'];
const TENS = ['', '열', '스물', '서른', '마흔', '쉰', '예순', '일흔', '여든', '아흔'];
const SHORT_MONTHS: Readonly<Record<number, string>> = { 6: '유월', 10: '시월' };
const LARGEST = 999_999_999_999;

const NATIVE_COUNTERS =
  '시간 시 개 명 분 사람 마리 권 잔 컵 병 장 대 벌 켤레 송이 그릇 자루 살 달 번째 번'.split(' ');
const SINO_COUNTERS = '개월 주일 인분 학년 호선 원 년 월 일 주 분 초 층 호 세 번'.split(' ');

function check(value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most)
    throw new RangeError(`Expected a whole number from ${least} to ${most}, not ${value}.`);
}

function belowMyriad(digits: string): string {
  return PLACES.map((place, index) => {
    const digit = Number(digits[index]);
    if (digit === 0) return '';
    return digit === 1 && place !== '' ? place : at(DIGITS, digit) + place;
  }).join('');
}

/** A Sino-Korean number, with the standard space after 만 and 억: 만 이천오백. */
export function sinoNumber(value: number): string {
  check(value, 0, LARGEST);
  if (value === 0) return '영';
  const digits = String(value).padStart(12, '0');
  const groups = MYRIADS.flatMap((myriad, index) => {
    const group = belowMyriad(digits.slice(index * 4, index * 4 + 4));
    return group === '' ? [] : group + myriad;
  });
  return groups.join(' ').replace(/^일만/, '만');
}

/** A native number said on its own: 하나, 스물. Hundreds and above are Sino-Korean: 백하나. */
export function nativeNumber(value: number): string {
  check(value, 1, 9999);
  const hundreds = value - (value % 100);
  return (
    (hundreds > 0 ? sinoNumber(hundreds) : '') + at(TENS, Math.floor(value / 10) % 10) + at(UNITS, value % 10)
  );
}

/** 한 개, 열두 명, 스무 살, but 스물한 살. */
export function nativeCount(value: number, counter: string): string {
  const short = nativeNumber(value)
    .replace(/(하나|둘|셋|넷)$/, (unit) => at(SHORT_UNITS, UNITS.indexOf(unit)))
    .replace(/스물$/, '스무');
  return `${short} ${counter}`;
}

/** 삼 층, 만 원. A month is one word, and two of them drop a consonant: 삼월, 유월, 시월. */
export function sinoCount(value: number, counter: string): string {
  if (counter === '월') return SHORT_MONTHS[value] ?? `${sinoNumber(value)}월`;
  return `${sinoNumber(value)} ${counter}`;
}

/** A number with the kind of numeral that its counter takes. 분 is minutes and 번 is "times". */
export function readCount(value: number, counter: string): string {
  if (counter === '번째' && value === 1) return '첫 번째';
  const isNative =
    NATIVE_COUNTERS.includes(counter) &&
    counter !== '분' &&
    value >= 1 &&
    value <= (counter === '시' ? 12 : 99);
  return isNative ? nativeCount(value, counter) : sinoCount(value, counter);
}

const COUNTERS = unique([...NATIVE_COUNTERS, ...SINO_COUNTERS]).sort((a, b) => b.length - a.length);
const COUNT = new RegExp(
  String.raw`(?<![\d.,:])(\d{1,3}(?:,\d{3}){1,3}|\d{1,12}) ?(${COUNTERS.join('|')})`,
  'g',
);

/** Spells out the digits that stand before a known counter. Others stay: 4과 is no apple. */
export function spellCounts(text: string): string {
  return text.replace(COUNT, (_, digits: string, counter: string) =>
    readCount(Number(digits.replaceAll(',', '')), counter),
  );
}

/** Every way to read a twelve-hour clock, the plainest first: 두 시 삼십 분, 두 시 반. */
export function readClock(hour: number, minute: number): string[] {
  check(hour, 1, 12);
  check(minute, 0, 59);
  const hours = nativeCount(hour, '시');
  if (minute === 0) return [hours, `${hours} 정각`, `정각 ${hours}`];
  const plain = `${hours} ${sinoCount(minute, '분')}`;
  if (minute === 30) return [plain, `${hours} 반`];
  if (minute < 30) return [plain];
  return [plain, `${nativeCount((hour % 12) + 1, '시')} ${sinoCount(60 - minute, '분')} 전`];
}

/** Each with its first and last hour. They overlap, as they do in speech. */
const PARTS_OF_DAY: readonly (readonly [string, number, number])[] = [
  ['오전', 0, 11],
  ['오후', 12, 23],
  ['새벽', 1, 6],
  ['아침', 5, 10],
  ['낮', 11, 16],
  ['저녁', 17, 21],
  ['밤', 20, 23],
  ['밤', 0, 2],
];

/** The same for an hour from 0 to 23, with its part of the day: 오후 두 시 반, 낮 두 시 반. */
export function readTime(hour: number, minute: number): string[] {
  check(hour, 0, 23);
  const clocks = readClock(hour % 12 || 12, minute).filter(
    // "Ten to twelve" would name an hour of the other half of the day.
    (clock) => !clock.startsWith('정각') && !(hour % 12 === 11 && clock.endsWith('전')),
  );
  return PARTS_OF_DAY.filter(([, first, last]) => hour >= first && hour <= last).flatMap(([part]) =>
    clocks.map((clock) => `${part} ${clock}`),
  );
}

/** 이천이십오 년 유월 육 일. */
export function readDate(month: number, day: number, year?: number): string {
  check(month, 1, 12);
  check(day, 1, 31);
  const date = `${sinoCount(month, '월')} ${sinoCount(day, '일')}`;
  return year === undefined ? date : `${sinoCount(year, '년')} ${date}`;
}

/** Digit by digit. Zero is 공 or 영, and a hyphen is a pause, or 의, which is said and often written 에. */
export function readPhoneNumber(number: string): string[] {
  if (!/^\d+(-\d+)*$/.test(number)) throw new RangeError(`Expected digits and hyphens, not "${number}".`);
  return unique(
    ['공', '영'].flatMap((zero) => {
      const groups = number.replace(/\d/g, (digit) => at(DIGITS, Number(digit)) || zero).split('-');
      const [prefix = '', ...rest] = groups;
      return ['', '의', '에'].flatMap((link) => [
        groups.join(`${link} `),
        `${prefix} ${rest.join(`${link} `)}`.trim(),
      ]);
    }),
  );
}

const TIMES = `[${DIGITS.slice(2).join('')}]?`;
const BELOW_MYRIAD = `(?:${TIMES}천)?(?:${TIMES}백)?(?:${TIMES}십)?[${DIGITS.join('')}]?`;
const ANY_TEN = TENS.slice(1).join('|');
const ANY_UNIT = [...UNITS.slice(1), ...SHORT_UNITS.slice(1)].join('|');
const SINO = new RegExp(`^(?:${BELOW_MYRIAD}억)?(?:${BELOW_MYRIAD}만)?${BELOW_MYRIAD}$`);
const NATIVE = new RegExp(`^(?:${TIMES}백)?(?:${ANY_TEN})?(?:${ANY_UNIT})?$`);
const NUMERAL = new RegExp(`${ANY_TEN}|${ANY_UNIT}|.`, 'g');

/** Which kind of number a word spells, if any. */
export function kindOfNumber(text: string): 'sino' | 'native' | null {
  if (text === '') return null;
  if (SINO.test(text)) return 'sino';
  return NATIVE.test(text) ? 'native' : null;
}

/** 스물다섯 is 스물 and 다섯. */
export function numeralsOf(number: string): string[] {
  return number.match(NUMERAL) ?? [];
}
