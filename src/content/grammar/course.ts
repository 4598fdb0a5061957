import type { CoursePoint } from '../../rules/grammar/schedule.ts';
import { unique } from '../../rules/lists.ts';
import { DICTIONARY } from '../words/dictionary.ts';
import { GRAMMAR_POINTS } from './index.ts';
import type { GrammarPoint } from './point.ts';

/** Of homonyms, the one taught first stands for all. */
function cueWordIds({ sentences }: GrammarPoint): string[] {
  const cues = sentences.flatMap(({ cue }) => cue.split(' '));
  return unique(cues.flatMap((cue) => DICTIONARY.sensesOf(cue)[0]?.id ?? []));
}

/** The points in teaching order, each with the words that it waits for. */
export const GRAMMAR_COURSE: readonly (GrammarPoint & CoursePoint)[] = GRAMMAR_POINTS.map((point) => ({
  ...point,
  wordIds: cueWordIds(point),
}));
