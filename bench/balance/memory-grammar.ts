import type { GrammarRoundRequest } from '../../src/api/grammar.ts';
import { GRAMMAR_COURSE } from '../../src/content/grammar/course.ts';
import {
  duePointIds,
  nextPointOf,
  type PointMemory,
  rememberPoint,
} from '../../src/rules/grammar/schedule.ts';
import { keystrokesOf } from '../../src/rules/korean/keystrokes.ts';
import { at, sum, unique } from '../../src/rules/lists.ts';
import { dealQuestions } from '../../src/server/grammar/deal.ts';
import type { Student } from './memory-student.ts';

const EXPLANATION_MS = 60_000;
/** To read a question, think and read its correction, besides the time to type. */
const QUESTION_MS = 8000;

/** A student's grammar course: the game's rounds and schedule, with one memory for each point. */
export class GrammarStudy {
  readonly memories = new Map<string, PointMemory>();

  constructor(private readonly student: Student) {}

  get dueCount(): number {
    return duePointIds(this.memories, this.student.today).length;
  }

  review(): void {
    const { student } = this;
    for (const id of this.play({ kind: 'review' })) {
      const grade = student.recalls(id) ? 'good' : 'again';
      student.reviews.push({ grade, kind: 'grammar' });
      this.memories.set(id, rememberPoint(this.memories.get(id), grade, student.now, student.today));
    }
  }

  /** Takes the point that the game offers, if it offers one. */
  learn(reviews: number): void {
    const { student, memories } = this;
    const wordIds = new Set([...student.memories].filter(([, { learned }]) => learned).map(([id]) => id));
    const point = nextPointOf(GRAMMAR_COURSE, { memories, wordIds, today: student.today, reviews });
    if (!point) return;
    student.spend(EXPLANATION_MS);
    student.study(point.id);
    this.play({ kind: 'practice', pointId: point.id });
    memories.set(point.id, rememberPoint(undefined, 'good', student.now, student.today));
  }

  /** Returns the points that were asked. */
  private play(request: GrammarRoundRequest): string[] {
    const { now, today, random, pace } = this.student;
    const study = { now, today, timeZone: null, memories: this.memories };
    const questions = dealQuestions(request, study, { words: [], builtIn: [] }, random);
    const keys = sum(questions.map(({ answers }) => keystrokesOf(at(answers, 0)).length + 1));
    this.student.spend(questions.length * QUESTION_MS + Math.round((keys * 60_000) / pace));
    return unique(questions.flatMap(({ pointId }) => pointId ?? []));
  }
}
