import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Addition, LookedUp } from '../../../api/lookup.ts';
import { DICTIONARY } from '../../../content/words/dictionary.ts';
import { labelOf } from '../../../rules/korean/morphemes.ts';
import { addToReview } from '../../../rules/learning/memory/add-to-review.ts';
import { at } from '../../../rules/lists.ts';
import { memoryIdOf } from '../../../rules/words/word.ts';
import { Ledger } from '../../character/ledger.ts';
import { sql } from '../../database/sql.ts';
import { type Call, Route } from '../../http/route.ts';
import { LearningHooks } from '../learning-hooks.ts';
import { type Learner, Learners } from '../learners.ts';
import { wordingOf } from '../memory/feed.ts';
import { Memories } from '../memory/memories.ts';
import { ReviewSettingsRow } from '../memory/settings.entity.ts';
import { feedingDecks } from '../memory/settings.ts';
import { requireWords } from '../memory/tracked-words.ts';

/** Those of these memories that a deck feeding Review has a word for. */
async function inFeed(
  { id, manager, settings, decks }: Learner,
  memoryIds: readonly string[],
): Promise<string[]> {
  const deckIds = feedingDecks(settings, decks).map((deck) => deck.id);
  const rows = await sql<{ asked: string }>`SELECT asked FROM unnest(${memoryIds}::text[]) AS asked
    WHERE ${wordingOf({ playerId: id, deckIds }, sql`asked`)} IS NOT NULL`.all(manager);
  return rows.map(({ asked }) => asked);
}

@Controller()
export class LookupController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly learners: Learners,
    private readonly ledger: Ledger,
    private readonly hooks: LearningHooks,
  ) {}

  @Route('GET /api/app/lookup')
  async lookUp({ player, query }: Call<'GET /api/app/lookup'>): Promise<LookedUp[]> {
    const readings = DICTIONARY.readingsAt(query.korean, query.at, query.translation);
    const words = readings.map(({ word }) => word);
    const learner = await this.learners.find(player);
    const memories = await Memories.find(learner.manager, player.id, words, learner);
    const fed = await inFeed(learner, words.map(memoryIdOf));
    return readings.map(({ word, form }) => {
      const { cards, mark } = memories.of(word.id);
      return {
        word,
        parts: form.filter((part) => part !== 'dictionary').map(labelOf),
        isInReview: cards !== null && mark === null && fed.includes(word.id),
      };
    });
  }

  @Route('PUT /api/app/review/words/:id')
  add({ player, params }: Call<'PUT /api/app/review/words/:id'>): Promise<Addition> {
    return this.dataSource.transaction(async (manager) => {
      await this.ledger.lock(manager, player.id);
      const learner = await this.learners.find(player, manager);
      const word = at(await requireWords(learner, [params.id]), 0);
      const memories = await Memories.find(manager, player.id, [word], learner);
      memories.set(word.id, addToReview(memories.of(word.id), learner));
      await memories.save();
      // Review asks only for the words of its decks. As the last of them, this one brings new words last.
      const isFed = (await inFeed(learner, [memoryIdOf(word)])).length > 0;
      const deck = isFed ? undefined : learner.decks.find(({ id }) => id === word.deckId);
      if (deck) {
        const deckIds = [...(learner.settings.deckIds ?? []), deck.id];
        await manager.update(ReviewSettingsRow, { playerId: player.id }, { deckIds });
      }
      await this.hooks.changed.call(manager, player.id);
      return { addedDeck: deck?.names ?? null };
    });
  }
}
