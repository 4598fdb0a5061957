import { Injectable } from '@nestjs/common';
import type { RoundRequest } from '../../../api/class-live.ts';
import type { Player } from '../../../api/players.ts';
import { dealItems } from '../../../rules/classes/live/dealing.ts';
import { type Language, LANGUAGES } from '../../../rules/language.ts';
import { hasMeaningIn, isDeck } from '../../../rules/typhoon/items.ts';
import { isRecall } from '../../../rules/typhoon/plan.ts';
import { LIMITS } from '../../../rules/typhoon/tuning.ts';
import type { Word } from '../../../rules/words/word.ts';
import { DecksService } from '../../decks/decks.service.ts';
import { ApiError } from '../../http/api-error.ts';
import type { Deal } from './entities.ts';

/** Picks a round's words, once, so that a later edit of the deck changes nobody's. */
@Injectable()
export class Dealer {
  constructor(private readonly decks: DecksService) {}

  /** In the teacher's language first, and in the other if it has a meaning for every word. */
  async deal(teacher: Player, request: RoundRequest, seed: number): Promise<Deal[]> {
    const { mode, source } = request;
    const main = isDeck(source)
      ? await this.decks.languageOf(teacher, source, teacher.language)
      : teacher.language;
    const words = await this.draw(teacher, request, seed, main);
    if (words.length === 0) throw new ApiError('deck_empty', `The deck has no word to play in "${main}".`);
    const lexicon =
      isRecall(mode) && isDeck(source)
        ? await this.decks.lexiconOf(source, words, LANGUAGES)
        : this.decks.builtInWords();
    const isPlayable = (language: Language): boolean =>
      !isRecall(mode) || words.every((word) => hasMeaningIn(word, language));
    return [main, ...LANGUAGES.filter((language) => language !== main && isPlayable(language))].map(
      (language) => ({
        language,
        items: dealItems({ ...request, seed, language, words, lexicon }),
      }),
    );
  }

  private async draw(
    teacher: Player,
    { mode, source, length }: RoundRequest,
    seed: number,
    main: Language,
  ): Promise<readonly Word[]> {
    // Nobody could recall words drawn from the whole course: those taught first stand for it.
    if (!isDeck(source)) return this.decks.builtInWords().slice(0, isRecall(mode) ? LIMITS.words : undefined);
    const drawIn = (languages: readonly Language[]): Promise<Word[]> =>
      this.decks.offer(teacher, source, [{ count: length, seed, languages }]);
    if (!isRecall(mode)) return drawIn([]);
    const [inBoth, inMain] = [await drawIn(LANGUAGES), await drawIn([main])];
    return (inBoth.length < inMain.length ? inMain : inBoth).filter((word) => hasMeaningIn(word, main));
  }
}
