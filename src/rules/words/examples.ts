import type { Language } from '../language.ts';
import type { Example, WordDetails } from './word.ts';

export type GappedExample = Required<Example>;

/** The example that a word is asked in. */
export function gappedExampleOf({ examples }: Pick<WordDetails, 'examples'>): GappedExample | undefined {
  return examples.find((example): example is GappedExample => example.gap !== undefined);
}

export function splitAtGap({ korean, gap: [start, end] }: GappedExample): {
  before: string;
  filling: string;
  after: string;
} {
  return { before: korean.slice(0, start), filling: korean.slice(start, end), after: korean.slice(end) };
}

/** In that language, or else in the other. Empty if there is none. */
export function translationOf(example: Example, language: Language): string {
  return example[language] || example.en || example.fr;
}
