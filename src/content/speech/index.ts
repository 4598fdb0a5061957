import { clipKeyOf, type Spoken } from '../../rules/speech/spoken.ts';
import { GEAR } from '../gear/index.ts';
import { GRAMMAR_POINTS } from '../grammar/index.ts';
import { LESSON_SPEECH } from '../lessons/speech.ts';
import { STEPS } from '../quests/story/index.ts';
import { BUILT_IN_DECKS } from '../words/index.ts';

const WORD_TEXTS: readonly Spoken[] = BUILT_IN_DECKS.flatMap(({ words }) => words).flatMap(
  ({ ko, say, polite, sayPolite }) => [
    { text: ko, pronunciation: say },
    ...(polite === undefined ? [] : [{ text: polite, pronunciation: sayPolite }]),
  ],
);

const GEAR_NAMES: readonly Spoken[] = GEAR.map(({ korean, say }) => ({ text: korean, pronunciation: say }));

const SENTENCES: readonly Spoken[] = [
  ...BUILT_IN_DECKS.flatMap(({ words }) => words).flatMap(({ ex }) => ex?.[0] ?? []),
  ...GRAMMAR_POINTS.flatMap(({ sentences }) => sentences.map(({ ko }) => ko)),
  ...STEPS.flatMap(({ request, thanks, page = [] }) =>
    [...request, ...thanks, ...page].map(({ korean }) => korean),
  ),
].map((marked) => ({ text: marked.replace(/[[\]]/g, '') }));

/** Texts that are spelt alike share a clip. The first that has a pronunciation gives it. */
function onePerClip(texts: readonly Spoken[]): Spoken[] {
  const byKey = new Map<string, Spoken>();
  for (const { text, pronunciation } of texts) {
    const key = clipKeyOf(text);
    const first = byKey.get(key);
    byKey.set(key, {
      text: first?.text ?? text,
      pronunciation: first?.pronunciation ?? pronunciation ?? null,
    });
  }
  return [...byKey.values()];
}

/** Everything built in that the game says, once each: lessons, words, gear, then sentences, each in its own order. */
export const SPOKEN_TEXTS: readonly Spoken[] = onePerClip([
  ...LESSON_SPEECH,
  ...WORD_TEXTS,
  ...GEAR_NAMES,
  ...SENTENCES,
]);
