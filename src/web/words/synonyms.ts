import type { TrackedWord } from '../../api/memory.ts';
import { keysOf, withoutNotes } from '../../rules/answers/spelling.ts';
import { hasHangul } from '../../rules/korean/jamo.ts';
import { SYNONYMS } from '../../rules/learning/memory/tuning.ts';
import { answerLanguageOf, isSpoken, skillOf } from '../../rules/modes/modes.ts';
import { takesSynonyms, wrongFormOf } from '../../rules/runs/gaps.ts';
import type { RunPlan } from '../../rules/runs/plan.ts';
import type { RunSummary } from '../../rules/runs/summary.ts';

export type Synonym = TrackedWord['synonyms'][number];

const ANSWERS_OFFERED = 3;

/** The same for two spellings that the game cannot tell apart. */
export function keyOfSynonym({ answer, language }: Synonym): string {
  return `${language}:${keysOf(answer, language)}`;
}

export function distinctSynonyms(synonyms: readonly Synonym[]): Synonym[] {
  return [...new Map(synonyms.map((synonym) => [keyOfSynonym(synonym), synonym])).values()];
}

export function canBeAnswer({ answer, language }: Synonym): boolean {
  const isInScript = hasHangul(answer) === (language === 'ko');
  return isInScript && answer.length <= SYNONYMS.length && keysOf(withoutNotes(answer), language) !== '';
}

/** The wrong answers to a word that the player could accept as synonyms. In a copy or a dictation, they are only slips. */
export function wrongAnswersTo(wordId: string | null, plan: RunPlan, { results }: RunSummary): Synonym[] {
  if (skillOf(plan.mode) === null || isSpoken(plan.mode)) return [];
  const synonyms = results
    .flatMap((result) => {
      const item = plan.items[result.item];
      if (item?.wordId !== wordId || !takesSynonyms(item)) return [];
      return result.wrongAnswers.filter((answer) => !wrongFormOf(item, answer));
    })
    .map((answer) => ({ answer, language: answerLanguageOf(plan) }));
  return distinctSynonyms(synonyms.filter(canBeAnswer)).slice(0, ANSWERS_OFFERED);
}
