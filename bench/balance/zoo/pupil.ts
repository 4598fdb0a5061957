import { LESSONS } from '../../../src/content/lessons/index.ts';
import { drillOf, placementOf } from '../../../src/content/lessons/runs.ts';
import { BUILT_IN_DECKS } from '../../../src/content/words/index.ts';
import type { Day } from '../../../src/rules/learning/memory/days.ts';
import { at } from '../../../src/rules/lists.ts';
import { wordItems } from '../../../src/rules/runs/items.ts';
import { createPlan, type RunPlan } from '../../../src/rules/runs/plan.ts';
import type { RunSummary } from '../../../src/rules/runs/summary.ts';
import { TUNING } from '../../../src/rules/runs/tuning.ts';
import { playRun } from '../../../src/rules/runs/typist/play-run.ts';
import { typistAt } from '../../../src/rules/runs/typist/typist.ts';
import { WORDS } from '../memory-routine.ts';
import { Student } from '../memory-student.ts';

/** To read a lesson's card, or to answer one of its questions. */
const CARD_MS = 20_000;
const QUESTION_MS = 8000;
/** Choosing among all the words would take a third of the suite's time, for drills of the same length. */
const DRILLED_WORDS = WORDS.slice(0, 200);

export interface Standing {
  readonly met: number;
  readonly due: number;
  readonly learned: number;
}

/** A student who also takes lessons. */
export class Pupil extends Student {
  lessonsDone = 0;
  isPlaced = false;

  get hasLessonsLeft(): boolean {
    return !this.isPlaced && this.lessonsDone < LESSONS.length;
  }

  takeLesson(): RunSummary[] {
    const lesson = at(LESSONS, this.lessonsDone++);
    this.spend(lesson.cards.length * CARD_MS + lesson.questionCount * QUESTION_MS);
    if (lesson.kind === 'reading') return [];
    return [
      this.type(
        drillOf(lesson, { seed: this.newSeed(), pace: this.pace, language: 'en' }, DRILLED_WORDS, {}),
      ),
    ];
  }

  takePlacement(): RunSummary[] {
    this.isPlaced = true;
    return [this.type(placementOf(this.newSeed(), 'en'))];
  }

  /** A Practice run in Scribe, which teaches no word. */
  copyWords(): RunSummary[] {
    const choices = { mode: 'scribe', language: 'en', lexicon: [] } as const;
    const items = wordItems(this.random.shuffle(WORDS).slice(0, TUNING.practiceBlocks), choices);
    return [
      this.type(createPlan({ ...choices, kind: 'practice', seed: this.newSeed(), pace: this.pace, items })),
    ];
  }

  /** How each built-in theme will stand on a day, if nothing is reviewed until then. */
  standingsOn(day: Day): Standing[] {
    return BUILT_IN_DECKS.map(({ words }) => {
      const met = words.flatMap(({ id }) => this.memories.get(id) ?? []);
      const due = met.filter(({ cards }) => Object.values(cards ?? {}).some(({ dueDay }) => dueDay <= day));
      return { met: met.length, due: due.length, learned: met.filter(({ learned }) => learned).length };
    });
  }

  get wordsLearned(): number {
    return [...this.memories.values()].filter(({ learned }) => learned).length;
  }

  protected newSeed(): number {
    return this.random.below(2 ** 32);
  }

  private type(plan: RunPlan): RunSummary {
    const { summary } = playRun(plan, typistAt(this.pace), this.newSeed());
    this.spend(summary.durationMs);
    return summary;
  }
}
