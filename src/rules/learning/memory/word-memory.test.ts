import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LISTENING, SIGHT_SKILLS, type Skill } from '../../modes/skills.ts';
import { DAY_MS, HOUR_MS } from '../../time.ts';
import { canonicalTimeZone, dayOf } from './days.ts';
import type { Evidence } from './evidence.ts';
import { redate } from './misdated.ts';
import { addSynonym } from './synonyms.ts';
import { GRADES } from './terms.ts';
import { GRADING, RECALLS_APART_MS } from './tuning.ts';
import { remember, stateOf, UNSEEN, type WordMemory } from './word-memory.ts';

const START = Date.UTC(2030, 0, 1, 4);
const ZONES = [
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
  'Europe/Paris',
  'Asia/Kathmandu',
  'America/Santiago',
];

function seen(days: number, more: Partial<Evidence> = {}): Evidence {
  const at = START + Math.round(days * DAY_MS);
  return {
    wordId: 'w',
    skill: 'interpreter',
    verdict: 'good',
    passedAfterCard: false,
    mistake: null,
    met: true,
    at,
    shownAt: at,
    ...more,
  };
}

function after(...history: Evidence[]): WordMemory {
  return history.reduce((memory, evidence) => remember(memory, evidence, null).memory, UNSEEN);
}

/** In any order, as late results come. */
const anyHistory = fc.array(
  fc
    .record({
      hours: fc.nat(24 * 12),
      skill: fc.constantFrom(...SIGHT_SKILLS),
      verdict: fc.constantFrom(...GRADES, 'just_shown', 'paused', 'under_pressure'),
    })
    .map(({ hours, ...more }) => seen(hours / 24, more)),
  { maxLength: 30 },
);

describe('whatever the order of results and the changes of time zone', () => {
  it('each direction is graded on rising days, is then due later, and moves only when graded', () => {
    fc.assert(
      fc.property(anyHistory, fc.infiniteStream(fc.constantFrom(...ZONES)), (history, zones) => {
        let before = UNSEEN;
        for (const evidence of history) {
          const zone = zones.next().value as string;
          const { memory, grade, excuse } = remember(before, evidence, zone);
          expect(grade === null).toBe(excuse !== null);
          if (grade) {
            const day = dayOf(evidence.at, zone);
            expect(day).toBeGreaterThan(before.cards?.[evidence.skill].last?.day ?? 0);
            expect(memory.cards?.[evidence.skill].dueDay).toBeGreaterThan(day);
          } else if (before.cards) expect(memory.cards).toEqual(before.cards);
          before = memory;
        }
      }),
    );
  });
});

describe('a word', () => {
  it('played in order, is learned exactly when it has passed again on another day, a night later', () => {
    fc.assert(
      fc.property(anyHistory, (history) => {
        const passedAt: number[] = [];
        let before = UNSEEN;
        for (const evidence of history.toSorted((first, second) => first.at - second.at)) {
          const { memory, grade } = remember(before, evidence, null);
          if (grade && grade !== 'again') passedAt.push(evidence.at);
          const [first = 0] = passedAt;
          const isLearned = passedAt.some(
            (at) => dayOf(at, null) > dayOf(first, null) && at - first >= RECALLS_APART_MS,
          );
          expect(stateOf(memory)).toBe(isLearned ? 'learned' : 'learning');
          before = memory;
        }
      }),
    );
  });

  it('is not learned within a few hours, whatever the time zones', () => {
    const zone = fc.constantFrom(...ZONES);
    fc.assert(
      fc.property(fc.nat(96), fc.integer({ min: 1, max: 31 }), zone, zone, (start, later, from, to) => {
        const { memory } = remember(UNSEEN, seen(start / 96), from);
        const again = seen((start + later) / 96, { skill: 'translator' });
        expect(remember(memory, again, to).memory.learned).toBe(false);
      }),
    );
  });

  it('answered after its card has its first recall, but never its second', () => {
    const card = { verdict: 'just_shown', passedAfterCard: true } as const;
    expect(stateOf(after(seen(0, card), seen(1)))).toBe('learned');
    expect(stateOf(after(seen(0, { ...card, passedAfterCard: false }), seen(1)))).toBe('learning');
    expect(stateOf(after(seen(0), seen(1, card)))).toBe('learning');
  });

  it('played under a clock that ran ahead is graded again, and is not learned by that', () => {
    const present = { now: START, today: dayOf(START, null) };
    const { memory, grade } = remember(redate(after(seen(365)), present), seen(0), null);
    expect([grade, memory.learned, memory.cards?.translator.dueDay]).toEqual(['good', false, present.today]);
    expect(memory.cards?.interpreter.dueDay).toBeLessThan(present.today + 30);
    expect(redate(memory, present)).toBe(memory);
  });

  it('comes back later the better it was recalled', () => {
    const dueDays = GRADES.map(
      (verdict) => after(seen(0), seen(3), seen(15, { verdict })).cards!.interpreter.dueDay,
    );
    expect(dueDays[0]).toBe(dayOf(START, null) + 16);
    expect(dueDays).toEqual([...new Set(dueDays)].sort((first, second) => first - second));
  });

  it('is not graded just after an earlier run showed it, in either direction', () => {
    const shown = after(seen(0, { verdict: 'under_pressure', skill: 'translator' }));
    const later = (ms: number) => remember(shown, seen(ms / DAY_MS), null);
    expect([later(GRADING.justShownMs - 1).excuse, later(GRADING.justShownMs).grade]).toEqual([
      'just_shown',
      'good',
    ]);
  });

  it('stays new when it is only missed in a duel, and untouched while suspended', () => {
    expect(stateOf(after(seen(0, { verdict: 'under_pressure', met: false })))).toBe('new');
    const memory = { ...after(seen(0)), mark: 'suspended' } as const;
    expect(remember(memory, seen(5), null)).toEqual({ memory, grade: null, excuse: 'suspended' });
  });

  it('failed on what becomes a synonym stands as if it had passed, and only then', () => {
    const failed = after(seen(0), seen(3, { verdict: 'again', mistake: '달걀' }));
    const synonym = { language: 'ko', answer: '달걀' } as const;
    expect(addSynonym(failed, synonym)).toEqual({ ...after(seen(0), seen(3)), synonyms: [synonym] });
    expect(addSynonym(failed, { ...synonym, answer: '알' })?.cards).toEqual(failed.cards);
  });
});

describe('a day', () => {
  it('is the date on the player’s calendar, from 4:00 on their clock', () => {
    const formats = ZONES.map(
      (timeZone) =>
        [
          timeZone,
          new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' }),
        ] as const,
    );
    fc.assert(
      fc.property(
        fc.integer({ min: 0, max: 366 * 96 }),
        fc.constantFrom(...formats),
        (quarters, [zone, format]) => {
          const instant = START + quarters * 900_000;
          const local = Date.parse(`${format.format(instant)}Z`);
          expect(dayOf(instant, zone)).toBe(Math.floor((local - 4 * HOUR_MS) / DAY_MS));
        },
      ),
    );
  });

  it('needs a zone that exists', () => {
    expect(['europe/paris', 'Europe/Atlantis'].map(canonicalTimeZone)).toEqual(['Europe/Paris', null]);
  });
});

it('lets a word wait longer by ear than by sight, after the same reviews', () => {
  const dueDayIn = (skill: Skill) =>
    [0, 3].reduce((memory, day) => remember(memory, seen(day, { skill }), null).memory, UNSEEN).cards![skill]!
      .dueDay;
  expect(dueDayIn(LISTENING)).toBeGreaterThan(dueDayIn('interpreter'));
});
