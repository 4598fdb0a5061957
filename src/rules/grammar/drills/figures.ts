import { nativeCount, readClock, readDate, readTime, sinoCount, sinoNumber } from '../../korean/numbers.ts';
import type { Localized } from '../../language.ts';
import { at, unique } from '../../lists.ts';
import type { Random } from '../../random.ts';
import { IN_HANGEUL, nativeSlips, takesSino } from './counters.ts';
import type { DrillQuestion } from './question.ts';

const grouped = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

const NO_ONE: Localized = {
  fr: 'On ne dit pas 일 devant 십, 백, 천, ni devant 만 en tête du nombre.',
  en: '일 is not said before 십, 백 or 천, nor before a 만 that starts the number.',
};

/** Steps that real prices come in, each with its largest multiple. */
const PRICE_STEPS: readonly (readonly [step: number, most: number])[] = [
  [50, 19],
  [100, 99],
  [500, 60],
  [1000, 199],
  [10_000, 250],
];

function explainPrice(value: number): Localized {
  if (value < 10_000)
    return {
      fr: 'Un prix se lit en sino-coréen : les milliers (천), les centaines (백), puis les dizaines (십).',
      en: 'A price is read in Sino-Korean: thousands (천), hundreds (백), then tens (십).',
    };
  const rest = value % 10_000;
  const myriads = `${(value - rest) / 10_000} × 만${rest > 0 ? ` + ${rest}` : ''}`;
  return {
    fr: `Le coréen compte par dix mille (만), et non par mille\u00a0: ici, ${myriads}.`,
    en: `Korean counts in ten thousands (만), not in thousands: here, ${myriads}.`,
  };
}

export function askPrice(random: Random): DrillQuestion {
  const [step, most] = random.pick(PRICE_STEPS);
  const value = step * random.between(1, most);
  const answer = sinoCount(value, '원');
  const rest = value % 1000;
  const inThousands = `${sinoNumber((value - rest) / 1000)}천 ${rest > 0 ? sinoNumber(rest) : ''} 원`;
  const withOnes = [/^(?=[만천백십])/, /(?<![이삼사오육칠팔구])(?=[천백십])|^(?=만)/g];
  return {
    prompt: `${grouped(value)}원`,
    meaning: null,
    instruction: IN_HANGEUL,
    answers: [answer],
    explanation: explainPrice(value),
    slips: [
      ...withOnes.map((place) => ({ answer: answer.replace(place, '일'), why: NO_ONE })),
      { answer: sinoNumber(value), why: { fr: 'Il manque 원.', en: '원 is missing.' } },
      ...(value < 10_000
        ? []
        : [{ answer: inThousands, why: { fr: 'Dix mille se dit 만.', en: 'Ten thousand is 만.' } }]),
    ],
  };
}

/** Dates and times may be written with the counter against its number: 삼십분, 이십오일. */
function withJoined(answers: readonly string[]): string[] {
  return unique(
    answers.flatMap((answer) => [
      answer,
      answer.replace(/ (?=[분년일]( |$))/g, ''),
      answer.replace(/ (?=[시분년일]( |$))/g, ''),
    ]),
  );
}

const WITH_PART_OF_DAY: Localized = {
  fr: 'Écrivez l’heure en hangeul, avec 오전 ou 오후.',
  en: 'Write the time in Hangeul, with 오전 or 오후.',
};
const HALVES: Localized = {
  fr: 'On commence par 오전 (avant midi) ou 오후 (après midi), puis l’heure va de 1 à 12.',
  en: 'Start with 오전 (before noon) or 오후 (after noon); the hour then runs from 1 to 12.',
};

export function askTime(random: Random): DrillQuestion {
  const isFull = random.chance(400);
  const hour = isFull ? random.between(6, 23) : random.between(1, 12);
  const minute = random.pick([
    0,
    30,
    5 * random.between(1, 11),
    5 * random.between(1, 11),
    random.between(1, 59),
  ]);
  const onClock = hour % 12 || 12;
  const clocks = readClock(onClock, minute);
  const answers = isFull ? readTime(hour, minute) : clocks;
  const hours = nativeCount(onClock, '시');
  const slips = answers.slice(0, 2).flatMap((answer) => [
    ...nativeSlips(onClock, '시').map((slip) => ({ ...slip, answer: answer.replace(hours, slip.answer) })),
    ...(minute === 0
      ? []
      : [
          {
            answer: answer.replace(sinoCount(minute, '분'), nativeCount(minute, '분')),
            why: takesSino('분'),
          },
        ]),
  ]);
  const halves = [
    ...clocks,
    ...readTime((hour + 12) % 24, minute).slice(0, 2),
    at(clocks, 0).replace(hours, sinoCount(hour, '시')),
  ];
  return {
    prompt: `${hour}:${String(minute).padStart(2, '0')}`,
    meaning: isFull ? { fr: 'sur 24 heures', en: '24-hour clock' } : null,
    instruction: isFull ? WITH_PART_OF_DAY : IN_HANGEUL,
    // With no part of the day asked for, either half is a fair reading.
    answers: withJoined(
      isFull ? answers : [...answers, ...readTime(hour, minute), ...readTime((hour + 12) % 24, minute)],
    ),
    explanation: {
      fr: `Les heures (시) prennent les nombres coréens, les minutes (분) les sino-coréens.${minute === 30 ? ' «\u00a0Et demie\u00a0» se dit 반.' : ''}`,
      en: `Hours (시) take native numbers, and minutes (분) Sino-Korean ones.${minute === 30 ? ' “Half past” is 반.' : ''}`,
    },
    slips: [...slips, ...(isFull ? halves.map((answer) => ({ answer, why: HALVES })) : [])],
  };
}

const DAYS_IN_MONTH = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const SHORT_MONTHS: Localized = {
  fr: 'Juin et octobre perdent une consonne : 유월 et 시월.',
  en: 'June and October drop a consonant: 유월 and 시월.',
};
const DATES: Localized = {
  fr: 'Une date se lit en sino-coréen : l’année (년), le mois (월), puis le jour (일).',
  en: 'A date is read in Sino-Korean: the year (년), the month (월), then the day (일).',
};

export function askDate(random: Random): DrillQuestion {
  const month = random.chance(200) ? random.pick([6, 10]) : random.between(1, 12);
  const day = random.between(1, at(DAYS_IN_MONTH, month - 1));
  const year = random.chance(250) ? random.between(1950, 2040) : undefined;
  const answer = readDate(month, day, year);
  const name = sinoCount(month, '월');
  const regular = `${sinoNumber(month)}월`;
  return {
    prompt: `${year === undefined ? '' : `${year}년 `}${month}월 ${day}일`,
    meaning: null,
    instruction: IN_HANGEUL,
    answers: withJoined([answer]),
    explanation: name === regular ? DATES : SHORT_MONTHS,
    slips: [
      { answer: answer.replace(name, regular), why: SHORT_MONTHS },
      { answer: answer.replace(name, nativeCount(month, '월')), why: takesSino('월') },
      { answer: answer.replace(/\S+ 일$/, nativeCount(day, '일')), why: takesSino('일') },
    ],
  };
}
