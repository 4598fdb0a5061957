import type { PointPage, PointStanding, PointTitle, PublicPoint } from '../../api/grammar.ts';
import { GRAMMAR_POINTS } from '../../content/grammar/index.ts';
import type { GrammarPoint } from '../../content/grammar/point.ts';
import { ApiError } from '../api-error.ts';
import type { Study } from './memories.ts';

export function pointOf(id: string): GrammarPoint {
  const point = GRAMMAR_POINTS.find((candidate) => candidate.id === id);
  if (!point) throw new ApiError('not_found', 'There is no grammar point with this id.');
  return point;
}

export function titleOf({ id, pattern, name }: GrammarPoint): PointTitle {
  return { id, pattern, name };
}

export function publicPointOf(point: GrammarPoint): PublicPoint {
  const sentences = point.sentences.map(({ ko, fr, en }) => ({ korean: ko.replace(/[[\]]/g, ''), fr, en }));
  return { ...titleOf(point), sentences };
}

export function standingOf(point: GrammarPoint, { memories, today }: Study): PointStanding {
  const memory = memories.get(point.id);
  return {
    ...titleOf(point),
    level: point.level,
    state: memory ? (memory.learned ? 'learned' : 'learning') : 'new',
    dueInDays: memory ? memory.card.dueDay - today : null,
  };
}

export function pageOf(point: GrammarPoint, study: Study): PointPage {
  const { explanation, mistake, contrasts = [] } = point;
  return {
    ...standingOf(point, study),
    ...publicPointOf(point),
    number: GRAMMAR_POINTS.indexOf(point) + 1,
    explanation,
    mistake,
    contrasts: contrasts.map(pointOf).map(titleOf),
  };
}
