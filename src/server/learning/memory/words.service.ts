import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { TrackedWord, WordQuery } from '../../../api/memory.ts';
import type { Player } from '../../../api/players.ts';
import { addSynonym, removeSynonym } from '../../../rules/learning/memory/synonyms.ts';
import type { Mark } from '../../../rules/learning/memory/terms.ts';
import { SYNONYMS } from '../../../rules/learning/memory/tuning.ts';
import type { Synonym, WordMemory } from '../../../rules/learning/memory/word-memory.ts';
import { at, unique } from '../../../rules/lists.ts';
import { Ledger } from '../../character/ledger.ts';
import { ApiError } from '../../api-error.ts';
import { Learners } from '../learners.ts';
import { LearningHooks } from '../learning-hooks.ts';
import { Memories } from './memories.ts';
import { requireWords, searchWords, trackWords } from './tracked-words.ts';

@Injectable()
export class WordsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly learners: Learners,
    private readonly ledger: Ledger,
    private readonly hooks: LearningHooks,
  ) {}

  async search(player: Player, query: WordQuery): Promise<TrackedWord[]> {
    return searchWords(await this.learners.find(player), query);
  }

  async find(player: Player, wordId: string): Promise<TrackedWord> {
    return at(await requireWords(await this.learners.find(player), [wordId]), 0);
  }

  mark(player: Player, wordIds: readonly string[], mark: Mark | null): Promise<TrackedWord[]> {
    return this.change(player, unique(wordIds), (memory) => ({ ...memory, mark, checkDay: null }));
  }

  async addSynonym(player: Player, wordId: string, synonym: Synonym): Promise<TrackedWord> {
    const words = await this.change(player, [wordId], (memory) => {
      const added = addSynonym(memory, synonym);
      if (added) return added;
      throw new ApiError(
        'too_many_synonyms',
        `A word takes at most ${SYNONYMS.perWord} synonyms of the player's own.`,
      );
    });
    return at(words, 0);
  }

  async removeSynonym(player: Player, wordId: string, synonym: Synonym): Promise<TrackedWord> {
    return at(await this.change(player, [wordId], (memory) => removeSynonym(memory, synonym)), 0);
  }

  private change(
    player: Player,
    wordIds: readonly string[],
    change: (memory: WordMemory) => WordMemory,
  ): Promise<TrackedWord[]> {
    return this.dataSource.transaction(async (manager) => {
      // Results rewrite the same rows under this lock.
      await this.ledger.lock(manager, player.id);
      const learner = await this.learners.find(player, manager);
      const words = await requireWords(learner, wordIds);
      const memories = await Memories.find(manager, player.id, words, learner);
      for (const wordId of wordIds) memories.set(wordId, change(memories.of(wordId)));
      await memories.save();
      await this.hooks.changed.call(manager, player.id);
      return trackWords(learner, wordIds);
    });
  }
}
