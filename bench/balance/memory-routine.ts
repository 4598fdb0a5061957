import { BUILT_IN_DECKS, toWord } from '../../src/content/words/index.ts';
import { startOfDay } from '../../src/rules/learning/memory/days.ts';
import { newWordsForDay, nextStepOf, roomForNewWords } from '../../src/rules/learning/memory/review.ts';
import { BY_EAR, GRADING, REVIEW } from '../../src/rules/learning/memory/tuning.ts';
import { dueDayOf, wasJustShown } from '../../src/rules/learning/memory/word-memory.ts';
import { sum } from '../../src/rules/lists.ts';
import { skillOf } from '../../src/rules/modes/modes.ts';
import { bySightSkill, LISTENING, type Skill } from '../../src/rules/modes/skills.ts';
import type { RunSummary } from '../../src/rules/runs/summary.ts';
import type { Word } from '../../src/rules/words/word.ts';
import type { Student } from './memory-student.ts';

export const WORDS = BUILT_IN_DECKS.flatMap((deck) => deck.words.map(toWord));

/** One day of a student's Review. It picks words as the server does in SQL. */
export class ReviewDay {
  private readonly due: Record<Skill, Word[]>;
  private newLeft: number;

  constructor(
    private readonly student: Student,
    listens: boolean,
    reviewsDone = 0,
  ) {
    this.due = {
      ...bySightSkill((skill) => this.scheduled(skill)),
      [LISTENING]: listens ? [...this.scheduled(LISTENING), ...this.newToEar()] : [],
    };
    const allowed = newWordsForDay(REVIEW.newWordsPerDay.usual, reviewsDone + this.dueCount);
    this.newLeft = Math.min(allowed, WORDS.length - student.memories.size);
  }

  get dueCount(): number {
    return sum(Object.values(this.due).map(({ length }) => length));
  }

  /** Plays the next run. Null when there is none. */
  playNext(): RunSummary | null {
    const { student, due } = this;
    const isRested = ({ id }: Word): boolean => !wasJustShown(student.memories.get(id)!, student.now);
    const readyIn = (skill: Skill): Word[] => due[skill].filter(isRested);
    const counts = {
      ...bySightSkill((skill) => readyIn(skill).length),
      listening: readyIn(LISTENING).length,
    };
    const next = nextStepOf(counts, this.newLeft);
    if (!next) {
      if (this.dueCount === 0) return null;
      student.now += GRADING.justShownMs;
      return this.playNext();
    }
    const skill = skillOf(next.mode)!;
    const ready = readyIn(skill).slice(0, REVIEW.wordsPerRun);
    const room = skill === LISTENING ? 0 : roomForNewWords(ready.length, this.newLeft);
    const fresh = WORDS.slice(student.memories.size, student.memories.size + room);
    this.newLeft -= fresh.length;
    const summary = student.play(skill, ready, fresh);
    const isDue = ({ id }: Word): boolean =>
      (student.memories.get(id)!.cards![skill]?.dueDay ?? -Infinity) <= student.today;
    due[skill] = due[skill].filter(isDue);
    return summary;
  }

  private met(): Word[] {
    return WORDS.slice(0, this.student.memories.size);
  }

  /** The longest overdue first. */
  private scheduled(skill: Skill): Word[] {
    const { memories, today } = this.student;
    const dayOf = ({ id }: Word): number => memories.get(id)!.cards![skill]?.dueDay ?? Infinity;
    return this.met()
      .filter((word) => dayOf(word) <= today)
      .sort((first, second) => dayOf(first) - dayOf(second));
  }

  private newToEar(): Word[] {
    const { memories, today } = this.student;
    const shownAt = ({ id }: Word): number => memories.get(id)!.shownAt!;
    return this.met()
      .filter((word) => {
        const { learned, cards } = memories.get(word.id)!;
        return (
          learned && !cards![LISTENING] && dueDayOf(cards!) > today && shownAt(word) < startOfDay(today, null)
        );
      })
      .sort((first, second) => shownAt(second) - shownAt(first))
      .slice(0, BY_EAR.newWordsPerDay);
  }
}

/** A day's Review by sight. It starts no run once the student has played for `untilMs` in all. */
export function reviewUntilDone(student: Student, untilMs: number, reviewsDone = 0): RunSummary[] {
  const day = new ReviewDay(student, false, reviewsDone);
  const runs: RunSummary[] = [];
  while (student.playedMs < untilMs) {
    const run = day.playNext();
    if (!run) break;
    runs.push(run);
  }
  return runs;
}
