import { gappedExampleOf, splitAtGap, translationOf } from '../words/examples.ts';
import { meaningsOf } from '../words/meanings.ts';
import { GAP, type ModeRules } from './mode-rules.ts';
import { PRODUCTION } from './skills.ts';

/** Fill the gap in a word's example. `completeGap` adds the other right fillings, as they need the analyser. */
export const sentence: ModeRules = {
  prompt: 'gap',
  answerIn: 'korean',
  showsAnswer: false,
  skill: PRODUCTION,
  places: ['solo', 'review'],
  promptOf: (word, language) => {
    const example = gappedExampleOf(word);
    if (!example) return null;
    const { before, after } = splitAtGap(example);
    const clue = translationOf(example, language) || (meaningsOf(word, language)[0] ?? '');
    return `${before}${GAP}${after}\n${clue}`;
  },
  answersOf: (word) => {
    const example = gappedExampleOf(word);
    return example ? [splitAtGap(example).filling] : [];
  },
};
