import { LESSONS } from '../../../src/content/lessons/index.ts';
import type { MonsterEntry } from '../../../src/content/monsters/index.ts';
import { handSizeAt, planBattle } from '../../../src/rules/combat/battle/deal.ts';
import { type Fighter, playBattle } from '../../../src/rules/combat/battle/fighter.ts';
import type { BattlePlan, Combatant } from '../../../src/rules/combat/battle/plan.ts';
import type { BattleSummary } from '../../../src/rules/combat/battle/summary.ts';
import { isWellKnown } from '../../../src/rules/learning/memory/review.ts';
import { wasJustShown, type WordMemory } from '../../../src/rules/learning/memory/word-memory.ts';
import { at } from '../../../src/rules/lists.ts';
import { skillOf } from '../../../src/rules/modes/modes.ts';
import { bySightSkill, PRODUCTION, type SightSkill } from '../../../src/rules/modes/skills.ts';
import { withGap } from '../../../src/rules/runs/gaps.ts';
import type { Item } from '../../../src/rules/runs/plan.ts';
import { typistAt } from '../../../src/rules/runs/typist/typist.ts';
import type { Word } from '../../../src/rules/words/word.ts';
import { WORDS } from '../memory-routine.ts';
import { Pupil } from '../zoo/pupil.ts';

/** To choose a monster and read the result. */
const AROUND_BATTLE_MS = 10_000;
/** Per mille, for what is no word of theirs: a syllable's sound, a toll, a form. */
const KNOWS_THE_REST = 850;
/** As on the server: so many words met make a reader, and words to copy come from so many first ones. */
const WORDS_OF_A_READER = 20;
const EARLY_WORDS = 200;

/** A pupil who also fights, with the same memory. It picks a battle's words as the server does in SQL. */
export class Battler extends Pupil {
  get lessonsFinished(): number {
    return this.isPlaced ? LESSONS.filter(({ kind }) => kind === 'typing').length : this.lessonsDone;
  }

  get wordsMet(): Word[] {
    return WORDS.slice(0, this.memories.size);
  }

  fight(
    hero: Combatant,
    monster: MonsterEntry,
    moves: Pick<Fighter, 'tactic' | 'spell'>,
  ): { plan: BattlePlan; summary: BattleSummary } {
    const plan = this.deal(hero, monster);
    const recall = ({ wordId, mode }: Item): boolean =>
      wordId && mode && this.memories.has(wordId)
        ? this.recalls(wordId + skillOf(mode))
        : this.random.chance(KNOWS_THE_REST);
    const { summary } = playBattle(plan, { ...moves, typist: typistAt(this.pace), recall }, plan.seed);
    this.grade(plan, summary);
    this.spend(summary.durationMs + AROUND_BATTLE_MS);
    return { plan, summary };
  }

  private deal(hero: Combatant, monster: MonsterEntry): BattlePlan {
    const met = this.wordsMet;
    const hands = bySightSkill((skill) => this.handOf(skill, monster.boss));
    const isDue = (word: Word): boolean =>
      Object.values(this.memoryOf(word).cards!).some(({ dueDay }) => dueDay <= this.today);
    const wellKnown = hands[PRODUCTION].filter((word) => isWellKnown(this.memoryOf(word).cards![PRODUCTION]));
    const isReader = this.isPlaced || met.length >= WORDS_OF_A_READER;
    return planBattle({
      seed: this.newSeed(),
      language: 'en',
      pace: this.pace,
      hero,
      monster,
      attack: 'melee',
      words: { ...hands, [PRODUCTION]: hands[PRODUCTION].map(withGap) },
      wellKnownIds: new Set(wellKnown.map(({ id }) => id)),
      spare: [
        ...this.random.shuffle(met.filter((word) => !isDue(word))),
        ...WORDS.slice(met.length, EARLY_WORDS),
      ],
      lexicon: [],
      known: new Set(met.map(({ korean }) => korean)),
      ...(!isReader && { letters: [...at(LESSONS, Math.max(0, this.lessonsDone - 1)).taught] }),
    });
  }

  /** Due words, then others, then those just shown: in each, the soonest due or the hardest. */
  private handOf(skill: SightSkill, hardest: boolean): Word[] {
    const ranked = this.wordsMet.map((word) => {
      const memory = this.memoryOf(word);
      const { dueDay, last } = memory.cards![skill];
      const group = wasJustShown(memory, this.now) ? 2 : Number(dueDay > this.today);
      return { word, group, rank: hardest ? -(last?.difficulty ?? 0) : dueDay };
    });
    return ranked
      .sort((first, second) => first.group - second.group || first.rank - second.rank)
      .slice(0, handSizeAt(this.pace))
      .map(({ word }) => word);
  }

  private memoryOf({ id }: Word): WordMemory {
    return this.memories.get(id)!;
  }
}
