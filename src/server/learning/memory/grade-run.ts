import type { EntityManager } from 'typeorm';
import type { GradedWord } from '../../../api/graded-words.ts';
import { type Day, dayOf } from '../../../rules/learning/memory/days.ts';
import { type Evidence, evidenceOf } from '../../../rules/learning/memory/evidence.ts';
import {
  dueDayOf,
  remember,
  type Remembered,
  stateOf,
  type WordMemory,
} from '../../../rules/learning/memory/word-memory.ts';
import { LISTENING, type Skill } from '../../../rules/modes/skills.ts';
import { findReadableWords } from '../../decks/readable.ts';
import type { VerifiedPlay } from '../../runs/run-hooks.ts';
import { Memories } from './memories.ts';

export interface GradedRun {
  readonly words: GradedWord[];
  readonly newWords: number;
}

/** Only a run by ear tells of listening, since another may be played where there is no sound. */
function returnDayOf({ cards, mark, learned }: WordMemory, played: Skill): Day | null {
  if (!cards || mark) return null;
  const byEar = played === LISTENING && learned ? cards[LISTENING] : undefined;
  return Math.min(dueDayOf(cards), byEar?.dueDay ?? Infinity);
}

export async function gradeRun(
  manager: EntityManager,
  play: VerifiedPlay,
  timeZone: string | null,
  now: number,
): Promise<GradedRun> {
  const all = evidenceOf(play, play.startedAt);
  if (all.length === 0) return { words: [], newWords: 0 };
  const wordIds = all.map(({ wordId }) => wordId);
  // A result may wait for longer than its words last.
  const inUse = await findReadableWords(manager, play.playerId, wordIds);
  const memories = await Memories.find(manager, play.playerId, inUse, { now, today: dayOf(now, timeZone) });
  // In the order of play: of two words that have one memory, the second was just shown.
  const graded = new Map<Evidence, Remembered & { before: WordMemory }>();
  for (const evidence of all.toSorted((first, second) => first.at - second.at)) {
    if (!memories.has(evidence.wordId)) continue;
    const before = memories.of(evidence.wordId);
    const after = remember(before, evidence, timeZone);
    memories.set(evidence.wordId, after.memory);
    graded.set(evidence, { before, ...after });
  }
  await memories.save();
  const changes = all.flatMap((evidence) => {
    const change = graded.get(evidence);
    return change ? { ...evidence, ...change } : [];
  });

  return {
    words: changes.map(({ wordId, skill, at, before, memory, grade, excuse }) => {
      const returnDay = returnDayOf(memory, skill);
      return {
        wordId,
        grade,
        excuse,
        state: stateOf(memory),
        becameLearned: memory.learned && !before.learned,
        dueInDays: returnDay === null ? null : Math.max(0, returnDay - dayOf(at, timeZone)),
      };
    }),
    // A word that was taken as known and has been checked is not a new one.
    newWords: changes.filter(
      ({ before, memory }) => memory.cards && !before.cards && memory.checkDay === null,
    ).length,
  };
}
