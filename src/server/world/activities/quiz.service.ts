import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { z } from 'zod';
import type { Player } from '../../../api/players.ts';
import type { QuizAnswer, QuizOutcome, QuizRound } from '../../../api/site-activities.ts';
import type { Language } from '../../../rules/language.ts';
import { at } from '../../../rules/lists.ts';
import { quizRewardsOf } from '../../../rules/world/quiz/rewards.ts';
import { dealRound, withoutAnswer, rightlyAnswered } from '../../../rules/world/quiz/round.ts';
import { type Confusable, confusableIn } from '../../../rules/words/confusable.ts';
import { describeCharacter } from '../../character/describe-character.ts';
import { Ledger, type LockedHero } from '../../character/ledger.ts';
import { DecksService } from '../../decks/decks.service.ts';
import { ApiError } from '../../api-error.ts';
import { Random, SEEDS } from '../../random.ts';
import { claimRewards } from '../../runs/daily-rewards.ts';
import { SitesService } from '../sites.service.ts';
import { QuizRoundRow } from './quiz-round.entity.ts';
import { themeOf } from './themed-site.ts';

/** A question's right answer is sent only once the player has answered it. */
function describeRound({ id, questions, answers, outcome }: QuizRoundRow): QuizRound {
  const marks = answers.map((chosen, index) => {
    const { right, choices } = at(questions, index);
    return { chosen, right, words: choices };
  });
  return { id, questions: questions.map(withoutAnswer), marks, outcome };
}

@Injectable()
export class QuizService {
  private readonly areConfusable: Confusable;

  constructor(
    private readonly dataSource: DataSource,
    private readonly sites: SitesService,
    private readonly decks: DecksService,
    private readonly ledger: Ledger,
    private readonly random: Random,
  ) {
    this.areConfusable = confusableIn(decks.builtInWords());
  }

  async deal(player: Player, siteId: string, language: Language): Promise<QuizRound> {
    const site = await this.sites.findOpen(player.id, siteId);
    const theme = await this.decks.wordsOf(player, themeOf(site, 'quiz'));
    const where = { playerId: player.id, siteId: site.id };
    return this.dataSource.transaction(async (manager) => {
      await this.ledger.lock(manager, player.id);
      const last = await manager.findOneBy(QuizRoundRow, where);
      if (last && !last.outcome && last.language === language) return describeRound(last);

      const questions = dealRound({
        seed: this.random.below(SEEDS),
        language,
        theme,
        lexicon: this.decks.builtInWords(),
        areConfusable: this.areConfusable,
      });
      const round = { ...where, id: randomUUID(), language, questions, answers: [], outcome: null };
      await manager.delete(QuizRoundRow, where);
      await manager.insert(QuizRoundRow, round);
      return describeRound(round);
    });
  }

  answer(player: Player, id: string, { question, choice }: QuizAnswer): Promise<QuizRound> {
    return this.dataSource.transaction(async (manager) => {
      const hero = await this.ledger.lock(manager, player.id);
      const round = z.guid().safeParse(id).success
        ? await manager.findOneBy(QuizRoundRow, { id, playerId: player.id })
        : null;
      if (!round) throw new ApiError('round_not_found', 'This player has no quiz round with this id.');
      const next = round.answers.length;
      if (question < next) return describeRound(round);
      if (question > next) throw new ApiError('invalid_request', `question: answer question ${next} first.`);

      const answered = { ...round, answers: [...round.answers, choice] };
      const isOver = answered.answers.length === round.questions.length;
      const outcome = isOver ? await this.pay(manager, player, hero, answered) : null;
      await manager.update(QuizRoundRow, round.id, { answers: answered.answers, outcome });
      return describeRound({ ...answered, outcome });
    });
  }

  private async pay(
    manager: EntityManager,
    player: Player,
    hero: LockedHero,
    { id, questions, answers }: QuizRoundRow,
  ): Promise<QuizOutcome> {
    const known = rightlyAnswered(questions, answers);
    const { xp, mana, shortfall } = await claimRewards(
      manager,
      player.id,
      new Date(hero.readAt),
      (paidToday) => quizRewardsOf(known, paidToday),
    );
    const reason = { kind: 'quiz', right: known.length, questions: questions.length } as const;
    const { hero: after, levelsGained } =
      xp > 0
        ? await this.ledger.applyTo(manager, hero, { reason, xp, mana }, `quiz:${id}`)
        : { hero, levelsGained: 0 };
    return { xp, mana, shortfall, levelsGained, character: describeCharacter(player.name, after) };
  }
}
