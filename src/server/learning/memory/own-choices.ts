import { Any, type EntityManager } from 'typeorm';
import { MARKS, type Mark } from '../../../rules/learning/memory/terms.ts';
import { withSynonyms } from '../../../rules/learning/memory/synonyms.ts';
import { answerLanguageOf, type Item, type RunPlan } from '../../../rules/typhoon/plan.ts';
import type { Vocabulary } from '../../runs/run-hooks.ts';
import { WordMemoryRow } from './word-memory.entity.ts';

/** How a player's marks and synonyms reach the runs that they are issued. */
export const OWN_CHOICES: Vocabulary = {
  async marksOf(manager: EntityManager, playerId: string) {
    const rows = await manager.find(WordMemoryRow, {
      select: { wordId: true, state: true },
      where: { playerId, state: Any([...MARKS]) },
    });
    const marked = (mark: Mark): string[] =>
      rows.filter(({ state }) => state === mark).map(({ wordId }) => wordId);
    return { known: marked('known'), suspended: marked('suspended') };
  },

  async itemsFor(manager: EntityManager, playerId: string, plan: RunPlan): Promise<Item[]> {
    const rows = await manager.find(WordMemoryRow, {
      select: { wordId: true, synonyms: true },
      where: { playerId, wordId: Any(plan.items.flatMap(({ wordId }) => wordId ?? [])) },
    });
    const synonyms = new Map(rows.map((row) => [row.wordId, row.synonyms]));
    return plan.items.map((item) =>
      withSynonyms(item, synonyms.get(item.wordId ?? '') ?? [], answerLanguageOf(plan)),
    );
  },
};
