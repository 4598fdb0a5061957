import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { PlacementRequest, PlacementStep, TakenWords } from '../../../api/placement.ts';
import type { Player } from '../../../api/players.ts';
import { choicesOf, place, rankWords } from '../../../rules/learning/placement/placement.ts';
import { at } from '../../../rules/lists.ts';
import { createRandom } from '../../../rules/random.ts';
import { type Confusable, confusableIn } from '../../../rules/words/confusable.ts';
import type { Word } from '../../../rules/words/word.ts';
import { Ledger } from '../../character/ledger.ts';
import { sql } from '../../database/sql.ts';
import { DecksService } from '../../decks/decks.service.ts';
import { type Learner, Learners } from '../learners.ts';
import { LearningHooks } from '../learning-hooks.ts';
import { countTaken, memoryIdsOfDeck, releaseTaken, takeAsKnown } from './taken-words.ts';

/** A test in progress is stored nowhere: its seed and answers give it back, and it pays nothing. */
@Injectable()
export class PlacementService {
  private readonly ranked: readonly Word[];
  private areConfusable: Confusable | undefined;

  constructor(
    private readonly dataSource: DataSource,
    private readonly learners: Learners,
    private readonly ledger: Ledger,
    private readonly hooks: LearningHooks,
    decks: DecksService,
  ) {
    this.ranked = rankWords(decks.builtInWords());
  }

  async answer(player: Player, { seed, language, answers }: PlacementRequest): Promise<PlacementStep> {
    const { ranked } = this;
    const step = place(seed, ranked.length, answers);
    if (step.step === 'result') {
      const ids = ranked.slice(0, step.taken).map(({ id }) => id);
      await this.change(player, undefined, (learner) => takeAsKnown(learner, sql`${ids}::text[]`));
      return step;
    }
    this.areConfusable ??= confusableIn(ranked);
    const choices = choicesOf(
      step,
      ranked,
      this.areConfusable,
      createRandom(seed, answers.length, step.rank),
    );
    return {
      step: 'question',
      korean: at(ranked, step.rank).korean,
      choices: choices.map(({ meanings }) => at(meanings[language], 0)),
    };
  }

  async count(player: Player, deck: string | undefined): Promise<TakenWords> {
    return { count: await countTaken(await this.learners.find(player, undefined, { deck }), deck) };
  }

  takeDeck(player: Player, deck: string): Promise<TakenWords> {
    return this.change(player, deck, (learner) => takeAsKnown(learner, memoryIdsOfDeck(player.id, deck)));
  }

  release(player: Player, deck: string | undefined): Promise<TakenWords> {
    return this.change(player, deck, (learner) => releaseTaken(learner, deck));
  }

  private change(
    player: Player,
    deck: string | undefined,
    change: (learner: Learner) => Promise<void>,
  ): Promise<TakenWords> {
    return this.dataSource.transaction(async (manager) => {
      // Results rewrite the same rows under this lock.
      await this.ledger.lock(manager, player.id);
      const learner = await this.learners.find(player, manager, { deck });
      await change(learner);
      await this.hooks.changed.call(manager, player.id);
      return { count: await countTaken(learner, deck) };
    });
  }
}
