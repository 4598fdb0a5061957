import { describe, expect, it } from 'vitest';
import { LAND_KEYS } from '../../rules/combat/monster.ts';
import { at, unique } from '../../rules/lists.ts';
import { createWriter, dealDaily, grammarFollowed, type Reader } from '../../rules/quests/daily.ts';
import type { Line, Quest } from '../../rules/quests/quest.ts';
import { createRandom } from '../../rules/random.ts';
import { GRAMMAR_POINTS } from '../grammar/index.ts';
import { LESSONS } from '../lessons/index.ts';
import { LANDS, MONSTERS } from '../monsters/index.ts';
import { BUILT_IN_DECKS } from '../words/index.ts';
import { koreanFaults, translationFaults } from '../words/testing/sentences.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { CHAPTERS, STEPS } from './story/index.ts';
import { CLUES } from './templates/hunts.ts';
import { TEMPLATES } from './templates/index.ts';

const COURSE = GRAMMAR_POINTS.map(({ id }) => id);
const HEADWORDS = BUILT_IN_DECKS.flatMap(({ words }) => words.map(({ ko }) => ko));
const PREY = MONSTERS.filter(({ boss }) => !boss).map(({ key }) => key);

function readerOf(words: number, prey = 0): Reader {
  return {
    words: new Set(HEADWORDS.slice(0, words)),
    grammar: grammarFollowed(COURSE, [], words),
    prey: PREY.slice(0, prey),
  };
}

function lineFaults(lines: readonly Line[]): string[] {
  return [...new Map(lines.map((line) => [line.korean + line.fr, line])).values()].flatMap((line) =>
    [...koreanFaults(line.korean), ...translationFaults(line.korean, line)].map(
      (fault) => `${line.korean} → ${fault}`,
    ),
  );
}

/** Whether the page's controls can enter the solution. */
function isSolvable({ task, solution }: Quest): boolean {
  const first = at(solution, 0);
  switch (task.kind) {
    case 'pick':
      return task.rows.every(
        ({ options }, row) =>
          options[at(solution, row)] !== undefined &&
          unique(options.map(({ label }) => label.fr)).length === options.length,
      );
    case 'give':
      return solution.some((count) => count > 0) && solution.every((count) => count <= task.most);
    case 'pay':
      return first > 0 && first % 100 === 0;
    case 'clock':
      return first >= 1 && first <= 12 && at(solution, 1) % 5 === 0 && at(solution, 1) < 60;
    case 'dial':
      return first > 0 && first <= 9999;
  }
}

/** Each day's quests, for a player who finishes them all. */
function days(reader: Reader, count: number): ReturnType<typeof dealDaily>[] {
  let replaced: string[] = [];
  return Array.from({ length: count }, (_, seed) => {
    const dealt = dealDaily(TEMPLATES, reader, { kept: [], replaced }, seed);
    replaced = dealt.map(({ template }) => template);
    return dealt;
  });
}

describe('daily quests', () => {
  const readers = [
    readerOf(2, 1),
    readerOf(300, 5),
    ...[10, 15, 20, 25, 30].map((prey) => readerOf(3000, prey)),
  ];

  it.each(TEMPLATES)('$id is right in all three languages, and can be solved', (template) => {
    const quests = Array.from({ length: 280 }, (_, seed) =>
      template.write(createWriter(at(readers, seed % readers.length), createRandom(seed))),
    );
    expect(lineFaults(quests.flatMap(({ request, thanks }) => [...request, ...thanks]))).toEqual([]);
    expect(quests.filter((quest) => !isSolvable(quest))).toEqual([]);
    expect(template.grammar.filter((point) => !COURSE.includes(point))).toEqual([]);
  });

  it('have a clue for each monster but the bosses', () => {
    expect(Object.keys(CLUES)).toEqual(PREY);
    expect(lineFaults(Object.values(CLUES).flat())).toEqual([]);
  });

  it('give a beginner three of different kinds, with no grammar and no hunt', () => {
    for (const day of days(readerOf(2), 20))
      expect(day.map(({ template }) => template).sort()).toEqual(['one-thing', 'two-things', 'where-is']);
  });

  it('ask for things that the player knows', () => {
    const reader = readerOf(250);
    const priced = days({ ...reader, grammar: new Set(['sino-numbers']) }, 200)
      .flat()
      .filter(({ template }) => template === 'price')
      .map(({ request }) => at(request, 1).korean.replace(/[은는] .*/, ''));
    expect(unique(priced).length).toBeGreaterThan(15);
    expect(priced.filter((korean) => !reader.words.has(korean))).toEqual([]);
  });

  it('seldom repeat in three months', () => {
    const requests = days(readerOf(900, 15), 90)
      .flat()
      .filter(({ hunt }) => !hunt)
      .map(({ request }) => request.map(({ korean }) => korean).join(' '));
    expect(unique(requests).length / requests.length).toBeGreaterThan(0.9);
  });

  it('fill only the places that are free', () => {
    const dealt = dealDaily(TEMPLATES, readerOf(2), { kept: ['where-is', 'one-thing'], replaced: [] }, 1);
    expect(dealt.map(({ template }) => template)).toEqual(['two-things']);
  });
});

describe('the story', () => {
  it('is right in all three languages, and can be solved', () => {
    expect(
      lineFaults(STEPS.flatMap(({ request, thanks, page = [] }) => [...request, ...thanks, ...page])),
    ).toEqual([]);
    expect(CHAPTERS.flatMap(({ title }) => koreanFaults(`${title.korean}.`))).toEqual([]);
    expect(STEPS.filter((step) => !isSolvable(step))).toEqual([]);
    expect(unique(STEPS.map(({ key }) => key))).toHaveLength(STEPS.length);
  });

  it('leads through each land to its boss, who holds a page', () => {
    expect(CHAPTERS.map(({ land }) => land)).toEqual(LAND_KEYS);
    for (const [index, { steps }] of CHAPTERS.entries()) {
      const { monsters, boss } = at(LANDS, index);
      const hunted = steps.flatMap(({ hunt }) => hunt?.monster ?? []);
      expect(hunted).toEqual(monsters.map(({ key }) => key).filter((key) => hunted.includes(key)));
      expect(steps.filter(({ page }) => page).map(({ hunt }) => hunt?.monster)).toEqual([boss.key]);
    }
  });
});

it('sets no achievement beyond what the game holds', () => {
  const most = {
    lessons: LESSONS.length,
    grammar: COURSE.length,
    words: HEADWORDS.length,
    bosses: LANDS.length,
    chapters: CHAPTERS.length,
  };
  for (const [measure, limit] of Object.entries(most))
    expect(ACHIEVEMENTS.filter((each) => each.measure === measure && each.goal > limit)).toEqual([]);
});
