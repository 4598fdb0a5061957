import { expect, it } from 'vitest';
import { clipKeyOf } from '../../rules/speech/spoken.ts';
import { GRAMMAR_POINTS } from '../grammar/index.ts';
import { LESSONS } from '../lessons/index.ts';
import { SPOKEN_TEXTS } from './index.ts';
import { BUILT_IN_DECKS, toWord } from '../words/index.ts';

it("every word, polite form and lesson's example has one clip, which says it as its card does", () => {
  const sounds = new Map(
    SPOKEN_TEXTS.map(({ text, pronunciation }) => [clipKeyOf(text), pronunciation ?? text]),
  );
  expect(sounds.size).toBe(SPOKEN_TEXTS.length);
  const cards = [
    ...LESSONS.flatMap(({ examples }) => examples),
    ...BUILT_IN_DECKS.flatMap(({ words }) => words).flatMap(({ ko, say, polite, sayPolite }) => [
      { korean: ko, say },
      ...(polite ? [{ korean: polite, say: sayPolite }] : []),
    ]),
  ];
  const unlike = cards.filter(
    ({ korean, say }) => clipKeyOf(sounds.get(clipKeyOf(korean)) ?? '') !== clipKeyOf(say ?? korean),
  );
  expect(unlike).toEqual([]);
});

it('every example and grammar sentence has a clip, whose text has no brackets', () => {
  const keys = new Set(SPOKEN_TEXTS.map(({ text }) => clipKeyOf(text)));
  const sentences = [
    ...BUILT_IN_DECKS.flatMap(({ words }) =>
      words.flatMap((word) => toWord(word).examples.map(({ korean }) => korean)),
    ),
    ...GRAMMAR_POINTS.flatMap((point) => point.sentences.map(({ ko }) => ko)),
  ];
  expect(sentences.filter((text) => !keys.has(clipKeyOf(text)))).toEqual([]);
  expect(SPOKEN_TEXTS.filter(({ text }) => /[[\]]/.test(text))).toEqual([]);
});
