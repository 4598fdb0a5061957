import { keystrokesOf } from '../korean/keystrokes.ts';
import { KEY_JAMO } from '../korean/layout.ts';
import { keyAccuracyOf, type KeyRecords, keysPerMinuteOf } from '../learning/progress/keys.ts';
import { minBy, sum, unique } from '../lists.ts';
import type { Random } from '../random.ts';
import type { Segment } from './text.ts';

export const DRILL = { keys: 3, pairs: 2, draws: 3, phraseEvery: 4, phraseWords: 4 } as const;

/** A key or a pair, in right keys a minute. Null until it has been timed. */
export interface KeySpeed {
  readonly key: string;
  readonly speed: number | null;
}

/** Whether it is one key of the Korean keyboard, or two. */
export function isDrillable(keys: string): boolean {
  return [1, 2].includes(keys.length) && [...keys].every((key) => KEY_JAMO.includes(key));
}

/** Misses lower a key's speed, so that hurrying does not reach the target. */
export function keySpeedsOf(records: KeyRecords): KeySpeed[] {
  return [...KEY_JAMO].map((key) => {
    const recent = records[key]?.recent;
    if (!recent) return { key, speed: null };
    const speed = keysPerMinuteOf(recent) ?? (recent.misses > 0 ? 0 : null);
    return { key, speed: speed && Math.round(speed * (keyAccuracyOf(recent) ?? 1)) };
  });
}

function slowestFirst(speeds: readonly KeySpeed[], under: number): string[] {
  return speeds
    .flatMap(({ key, speed }) => (speed !== null && speed < under ? { key, speed } : []))
    .sort((first, second) => first.speed - second.speed)
    .map(({ key }) => key);
}

/** What the next line is built around: the slowest under the target, then keys never timed, else the slowest of all. */
export function focusOf(
  { keys, pairs }: { readonly keys: readonly KeySpeed[]; readonly pairs: readonly KeySpeed[] },
  target: number,
): string[] {
  const slow = slowestFirst(keys, target);
  const untimed = keys.filter(({ speed }) => speed === null).map(({ key }) => key);
  const wanted = [...slow.slice(0, DRILL.keys - Math.min(1, untimed.length)), ...untimed];
  return [
    ...(wanted.length > 0 ? wanted : slowestFirst(keys, Infinity)).slice(0, DRILL.keys),
    ...slowestFirst(pairs, target).slice(0, DRILL.pairs),
  ];
}

export interface DrillText {
  readonly segment: Segment;
  readonly keys: string;
}

export function drillTextOf(segment: Segment): DrillText {
  return { segment, keys: keystrokesOf(segment.korean) };
}

/** Takes each key or pair in turn, and prefers the texts that are richest in them. It repeats as late as it can. */
export function* drillAround(
  focus: readonly string[],
  pools: { readonly words: readonly DrillText[]; readonly phrases: readonly DrillText[] },
  random: Random,
): Generator<Segment> {
  const holding = (pool: readonly DrillText[], part: string): DrillText[] =>
    pool.filter(({ keys }) => keys.includes(part));
  const choices = unique([...focus]).map((part) => {
    // A pair may come from a pasted text, and be in no word.
    const [words = pools.words] = [part, part.slice(-1)]
      .map((keys) => holding(pools.words, keys))
      .filter(({ length }) => length > 0);
    return { words, phrases: holding(pools.phrases, part) };
  });
  const richnessOf = ({ keys }: DrillText): number =>
    sum(focus.map((part) => keys.split(part).length - 1)) / keys.length;
  const used = new Set<DrillText>();
  for (let turn = 1; choices.length > 0;)
    for (const { words, phrases } of random.shuffle(choices)) {
      const wantsPhrase = turn++ % DRILL.phraseEvery === 0;
      const [pool = words] = [wantsPhrase ? phrases : [], words, phrases]
        .map((texts) => texts.filter((text) => !used.has(text)))
        .filter(({ length }) => length > 0);
      const drawn = Array.from({ length: DRILL.draws }, () => random.pick(pool));
      const text = minBy(drawn, (candidate) => -richnessOf(candidate));
      if (!text) return;
      used.add(text);
      yield text.segment;
    }
}
