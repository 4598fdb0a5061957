export const GRAMMAR_PATH = '/grammar';
export const GRAMMAR_REVIEW_PATH = '/grammar/review';

export function pointPath(id: string): string {
  return `/grammar/points/${id}`;
}

export function practicePath(id: string): string {
  return `${pointPath(id)}/practice`;
}

export function drillPath(kind: string): string {
  return `/grammar/drills/${kind}`;
}
