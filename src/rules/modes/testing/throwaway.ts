// Two modes that the game does not have. A test adds them to the registry, as a contributor would.
import { GAP, type ModeRules } from '../mode-rules.ts';
import { PRODUCTION } from '../skills.ts';

/** Fill in a verb's polite form. */
export const conjugate: ModeRules = {
  prompt: 'text',
  answerIn: 'korean',
  showsAnswer: false,
  skill: PRODUCTION,
  places: ['solo', 'review'],
  promptOf: ({ korean, polite }) => (polite === null ? null : `${korean} → ${GAP}`),
  answersOf: ({ polite }) => (polite === null ? [] : [polite]),
};

/** Type what is heard, for fun alone. */
export const echo: ModeRules = {
  prompt: 'sound',
  answerIn: 'korean',
  showsAnswer: false,
  skill: null,
  places: ['solo'],
  promptOf: ({ korean }) => korean,
  answersOf: ({ korean }) => [korean],
};
