import { keystrokesOf } from '../../src/rules/korean/keystrokes.ts';
import { dayOf } from '../../src/rules/learning/memory/days.ts';
import { evidenceOf } from '../../src/rules/learning/memory/evidence.ts';
import { isWellKnown, movesOnToSentences, planReview } from '../../src/rules/learning/memory/review.ts';
import type { Grade } from '../../src/rules/learning/memory/terms.ts';
import { remember, UNSEEN, type WordMemory } from '../../src/rules/learning/memory/word-memory.ts';
import { at, sum } from '../../src/rules/lists.ts';
import { reviewModeOf } from '../../src/rules/modes/modes.ts';
import { LISTENING, PRODUCTION, SIGHT_SKILLS, type Skill } from '../../src/rules/modes/skills.ts';
import type { Random } from '../../src/rules/random.ts';
import { Table } from '../../src/rules/testing/table.ts';
import type { RunInput } from '../../src/rules/runs/log.ts';
import type { RunPlan } from '../../src/rules/runs/plan.ts';
import type { RunSummary } from '../../src/rules/runs/summary.ts';
import { answerItem, typistAt } from '../../src/rules/runs/typist/typist.ts';
import type { Word } from '../../src/rules/words/word.ts';
import type { Trace } from './memory-learners.ts';

const USUAL_PACE = 120;
const STUDY_CARD_MS = 8000;
const GIVE_UP_MS = 4000;
/** Before the usual thinking: to hear a word, or to read a sentence and its translation. */
const HEARING_MS = 1000;
const SENTENCE_MS = 3500;

export const REVIEW_KINDS = ['words', 'sentences', 'listening', 'grammar'] as const;

/** Leaves out the edits that change no grade, for speed. The first stays, the last, and each slip with its correction. */
function inputsThatCount(inputs: readonly RunInput[]): RunInput[] {
  const lengths = inputs.map((input) => (input.type === 'text' ? keystrokesOf(input.text).length : 0));
  const isShorter = (index: number): boolean => lengths[index] < lengths[index - 1];
  return inputs.filter((_, index) => index === 0 || isShorter(index) || isShorter(index + 1));
}

/** Plays runs through the game's engine, grading and scheduler, with a memory of their own. */
export class Student {
  now = 0;
  playedMs = 0;
  /** The part of it that went on meeting new words. */
  newWordsMs = 0;
  readonly memories = new Map<string, WordMemory>();
  readonly reviews: { grade: Grade; kind: (typeof REVIEW_KINDS)[number] }[] = [];
  private readonly traces = new Map<string, { trace: Trace; day: number }>();

  constructor(
    private readonly afterStudy: Trace,
    readonly random: Random,
    readonly pace = USUAL_PACE,
  ) {}

  get today(): number {
    return dayOf(this.now, null);
  }

  spend(durationMs: number): void {
    this.now += durationMs;
    this.playedMs += durationMs;
  }

  /** Leaves the trace of a first lesson on a word's skill, or on a grammar point. */
  study(key: string): void {
    this.traces.set(key, { trace: this.afterStudy, day: this.today });
  }

  recalls(key: string): boolean {
    const { trace, day } = this.traces.get(key)!;
    const recalled = this.random.chance(1000 * trace.chanceAfter(this.today - day));
    this.traces.set(key, { trace: trace.practised(this.today - day, recalled), day: this.today });
    return recalled;
  }

  play(skill: Skill, due: readonly Word[], fresh: readonly Word[]): RunSummary {
    for (const { id } of fresh) for (const sight of SIGHT_SKILLS) this.study(id + sight);
    // A word is first spelt by ear as well as it is then recalled from its meaning.
    for (const { id } of due)
      if (!this.traces.has(id + skill)) this.traces.set(id + skill, this.traces.get(id + PRODUCTION)!);
    const mode = reviewModeOf(skill);
    const wellKnown = movesOnToSentences(mode)
      ? due.filter(({ id }) => isWellKnown(this.memories.get(id)!.cards![PRODUCTION]))
      : [];
    const wellKnownIds = new Set(wellKnown.map(({ id }) => id));
    const seed = this.random.below(2 ** 32);
    const plan = planReview({
      seed,
      mode,
      language: 'en',
      pace: this.pace,
      due,
      fresh,
      wellKnownIds,
      lexicon: [],
    });
    const summary = this.answer(plan, skill);
    this.grade(plan, summary);
    const freshBlocks = summary.results.filter(({ item }) => at(plan.items, item).studied);
    const cardsMs = fresh.length * STUDY_CARD_MS;
    this.newWordsMs += cardsMs + sum(freshBlocks.map(({ spawnAt, endAt }) => endAt - spawnAt));
    this.spend(summary.durationMs + cardsMs);
    return summary;
  }

  protected grade(plan: RunPlan, summary: RunSummary): void {
    for (const evidence of evidenceOf({ plan, summary }, this.now)) {
      const { memory, grade } = remember(this.memories.get(evidence.wordId) ?? UNSEEN, evidence, null);
      this.memories.set(evidence.wordId, memory);
      const isGap = plan.items.some(({ wordId, gap }) => gap && wordId === evidence.wordId);
      const kind = evidence.skill === LISTENING ? 'listening' : isGap ? 'sentences' : 'words';
      if (grade) this.reviews.push({ grade, kind });
    }
  }

  /** A forgotten word costs a wait and a hint, and is then typed like any other. */
  private answer(plan: RunPlan, skill: Skill): RunSummary {
    const table = new Table(plan);
    while (!table.run.ending) {
      const { item } = table.nextBlock();
      const asked = at(plan.items, item);
      table.wait(skill === LISTENING ? HEARING_MS : asked.gap ? SENTENCE_MS : 0);
      if (!this.recalls(asked.wordId + skill)) table.wait(GIVE_UP_MS).send('hint');
      for (const input of inputsThatCount(
        answerItem(typistAt(this.pace), plan, item, table.run.now, this.random),
      )) {
        table.wait(input.at - table.run.now);
        if (input.type === 'text') table.edit(input.text);
        else table.send(input.type);
      }
    }
    return table.summary;
  }
}
