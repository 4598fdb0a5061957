import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withoutNotes } from '../../rules/answers/spelling.ts';
import { LANGUAGES } from '../../rules/language.ts';
import { at } from '../../rules/lists.ts';
import { dealRound, withoutAnswer } from '../../rules/world/quiz/round.ts';
import { confusableIn } from '../../rules/words/confusable.ts';
import { QUIZ } from '../../rules/world/quiz/tuning.ts';
import { koreanAnswersOf } from '../../rules/words/word.ts';
import { BUILT_IN_DECKS, toWord } from './index.ts';

const themes = BUILT_IN_DECKS.map(({ words }) => words.map(toWord));
const lexicon = themes.flat();
const areConfusable = confusableIn(lexicon);

const bare = (meaning: string): string => withoutNotes(meaning).trim().toLowerCase();

it.each(LANGUAGES)('deals every deck in %s, with one right choice among four of a kind', (language) => {
  const meaningsOf = new Map<string, string[]>();
  for (const word of lexicon) {
    for (const korean of koreanAnswersOf(word)) {
      meaningsOf.set(korean, [...(meaningsOf.get(korean) ?? []), ...word.meanings[language].map(bare)]);
    }
  }
  const means = (korean: string, meaning: string): boolean =>
    meaningsOf.get(korean)?.includes(bare(meaning)) === true;

  fc.assert(
    fc.property(fc.nat(), (seed) => {
      for (const theme of themes) {
        const questions = dealRound({ seed, language, theme, lexicon, areConfusable });
        const asked = new Set(questions.map(({ choices, right }) => at(choices, right).id));
        expect(theme.filter(({ id }) => asked.has(id))).toHaveLength(QUIZ.questions);
        expect(questions.filter(({ direction }) => direction === 'translator')).toHaveLength(5);
        for (const question of questions) {
          const { direction, prompt, choices } = withoutAnswer(question);
          const fits = choices.map((choice) =>
            direction === 'translator' ? means(prompt, choice) : means(choice, prompt),
          );
          expect(fits, `${prompt}: ${choices.join(', ')}`).toEqual(
            [0, 1, 2, 3].map((index) => index === question.right),
          );
          expect(new Set(choices).size).toBe(QUIZ.choices);
          expect(new Set(question.choices.map(({ partOfSpeech }) => partOfSpeech)).size).toBe(1);
        }
      }
    }),
    { numRuns: 5 },
  );
});

it('hides the right choice in each place equally often', () => {
  const places = themes.flatMap((theme, seed) =>
    dealRound({ seed, language: 'en', theme, lexicon, areConfusable }).map(({ right }) => right),
  );
  for (const place of [0, 1, 2, 3]) {
    expect(places.filter((right) => right === place).length / places.length).toBeCloseTo(0.25, 1);
  }
});
