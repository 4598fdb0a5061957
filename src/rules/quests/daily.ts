import type { MonsterKey } from '../combat/monster.ts';
import { createRandom, type Random } from '../random.ts';
import type { Progress } from './progress.ts';
import type { Quest } from './quest.ts';
import { QUESTS } from './tuning.ts';

/** What a player can be asked. */
export interface Reader {
  /** The built-in headwords that they have met. */
  readonly words: ReadonlySet<string>;
  /** The ids of the grammar points that they can follow. */
  readonly grammar: ReadonlySet<string>;
  /** Monsters that they have beaten, so can reach, from the weakest. No boss. */
  readonly prey: readonly MonsterKey[];
}

export interface Named {
  readonly korean: string;
}

export interface Writer {
  readonly random: Random;
  readonly reader: Reader;
  /** Different things from a list that is in teaching order, known ones if there are enough. */
  draw<Thing extends Named>(things: readonly Thing[], count: number): Thing[];
}

export interface Template {
  readonly id: string;
  /** A day has one quest of a family at most, if others are open. */
  readonly family: string;
  readonly grammar: readonly string[];
  /** It waits until a few of these are known. */
  readonly things?: readonly Named[];
  write(writer: Writer): Quest;
}

export interface DailyQuest extends Quest {
  readonly template: string;
}

export const HUNT_FAMILY = 'hunt';

/** The points met, and the first of the course in step with the words met. */
export function grammarFollowed(
  course: readonly string[],
  met: Iterable<string>,
  words: number,
): Set<string> {
  return new Set([...met, ...course.slice(0, Math.floor(words / QUESTS.wordsAPoint))]);
}

export function isOpenTo({ words, grammar, prey }: Reader, template: Template): boolean {
  if (template.family === HUNT_FAMILY && prey.length === 0) return false;
  const known = template.things?.filter(({ korean }) => words.has(korean)).length ?? Infinity;
  return known >= QUESTS.leastKnown && template.grammar.every((point) => grammar.has(point));
}

export function createWriter(reader: Reader, random: Random): Writer {
  return {
    random,
    reader,
    draw(things, count) {
      const known = things.filter(({ korean }) => reader.words.has(korean));
      const next = things.filter((thing) => !known.includes(thing));
      const missing = Math.max(0, Math.max(count, QUESTS.leastVariety) - known.length);
      return random.shuffle([...known, ...next.slice(0, missing)]).slice(0, count);
    },
  };
}

/** An unfinished quest waits for ever. A finished one makes way the next day, or if the clock was put back. */
export function makesWay({ stage }: Progress, dayTouched: number, today: number): boolean {
  return stage === 'done' && (today > dayTouched || today < dayTouched - 1);
}

export interface Board {
  /** The templates of the quests that stay. */
  readonly kept: readonly string[];
  /** Those of the quests that make way. */
  readonly replaced: readonly string[];
}

function preferring<T>(values: readonly T[], isBetter: (value: T) => boolean): readonly T[] {
  return values.some(isBetter) ? values.filter(isBetter) : values;
}

/** Fills the board. `templates` go from the easiest, and all but the first quest come from the harder half. */
export function dealDaily(
  templates: readonly Template[],
  reader: Reader,
  board: Board,
  seed: number,
): DailyQuest[] {
  const random = createRandom(seed);
  const open = templates.filter((template) => isOpenTo(reader, template));
  const chosen = templates.filter(({ id }) => board.kept.includes(id));
  const dealt: DailyQuest[] = [];
  for (let place = board.kept.length; place < QUESTS.aDay; place++) {
    const isHunt = place === QUESTS.aDay - 1 && random.chance(QUESTS.huntPerMille);
    const wishes: ((template: Template) => boolean)[] = [
      ({ family }) => chosen.every((other) => other.family !== family),
      ({ family }) => (family === HUNT_FAMILY) === isHunt,
      ({ id }) => !board.replaced.includes(id),
      (template) => place === 0 || open.indexOf(template) * 2 >= open.length - 1,
    ];
    const template = random.pick(wishes.reduce<readonly Template[]>(preferring, open));
    chosen.push(template);
    dealt.push({ ...template.write(createWriter(reader, random)), template: template.id });
  }
  return dealt;
}
