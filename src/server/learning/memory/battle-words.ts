import { Injectable } from '@nestjs/common';
import type { Player } from '../../../api/players.ts';
import { fairWords } from '../../../rules/combat/fair-words.ts';
import { sum, unique } from '../../../rules/lists.ts';
import { bySightSkill, LISTENING, PRODUCTION, SIGHT_SKILLS, SKILLS } from '../../../rules/modes/skills.ts';
import { createRandom } from '../../../rules/random.ts';
import { withGap } from '../../../rules/runs/gaps.ts';
import { memoryIdOf, type Word } from '../../../rules/words/word.ts';
import type { Repertoire, WordsWanted } from '../../combat/combat-hooks.ts';
import { DecksService, isPersonal } from '../../decks/decks.service.ts';
import { findReadableWords } from '../../decks/readable.ts';
import { fromWordRow } from '../../decks/word.entity.ts';
import { type Learner, Learners } from '../learners.ts';
import { findAlphabet } from '../lessons/alphabet.ts';
import { loadMemories } from './memories.ts';
import { wellKnownAmong } from './review.service.ts';

/** More words are fetched than a hand holds, since some are unfit, and others are needed to copy. */
const SURPLUS = 3;

/** A player who lacks words to copy gets some of this many first built-in ones. */
const EARLY_WORDS = 200;

/** Chooses a battle's words: for each skill the due ones, then those that the player has met, then those marked known. */
@Injectable()
export class BattleWords {
  constructor(
    private readonly learners: Learners,
    private readonly decks: DecksService,
  ) {}

  async repertoireOf(player: Player, wanted: WordsWanted): Promise<Repertoire> {
    const { hears, language, count, hardest, seed } = wanted;
    const learner = await this.learners.find(player, undefined, { hears });
    const { manager, feed } = learner;
    const limit = count * SURPLUS;
    const due = new Map<string, string[]>();
    const met = new Map<string, string[]>();
    for (const skill of SKILLS) due.set(skill, await feed.dueWordIds(skill, limit, hardest));
    for (const skill of SIGHT_SKILLS) met.set(skill, await feed.metWordIds(skill, limit, hardest));
    const marked = await feed.markedKnownIds(limit, seed);

    const dueIds = new Set([...due.values()].flat());
    const otherIds = unique([...met.values(), marked].flat()).filter((id) => !dueIds.has(id));
    const rows = await findReadableWords(manager, player.id, [...dueIds, ...otherIds]);
    const byId = new Map(rows.map((row) => [row.id, fromWordRow(row)]));
    const fair = (...lists: (readonly string[] | undefined)[]): Word[] => {
      const found = lists.flatMap((ids = []) => ids.flatMap((id) => byId.get(id) ?? []));
      return fairWords(found, language, ({ id }) => isPersonal(id));
    };
    const hands = bySightSkill((skill) => fair(due.get(skill), met.get(skill), marked).slice(0, count));
    const words = {
      ...hands,
      [PRODUCTION]: hands[PRODUCTION].map(withGap),
      [LISTENING]: fair(due.get(LISTENING)).slice(0, count),
    };

    // Copying a due word would show its answer.
    const shown = new Set(rows.map((row) => memoryIdOf(fromWordRow(row))));
    const builtIn = this.decks.builtInWords().filter(({ id }) => !shown.has(id));
    const random = createRandom(seed);
    const early = random.shuffle(builtIn.slice(0, EARLY_WORDS));
    const own = fair(otherIds);
    return {
      ...(await findAlphabet(manager, player.id, rows.length)),
      words,
      wellKnownIds: await wellKnownAmong(learner, words[PRODUCTION]),
      spare: [...(hardest ? own : random.shuffle(own)), ...early, ...builtIn.slice(EARLY_WORDS)],
      lexicon: await this.decks.lexiconFor(player, Object.values(words).flat()),
      known: await this.numeralsMetBy(learner),
      due: sum((await feed.countDue()).map(({ ready }) => ready)),
    };
  }

  private async numeralsMetBy({ manager, id }: Learner): Promise<Set<string>> {
    const numerals = this.decks.builtInWords().filter(({ partOfSpeech }) => partOfSpeech === 'number');
    const memories = await loadMemories(manager, id, numerals.map(memoryIdOf));
    const met = numerals.filter((word) => {
      const memory = memories.get(word.id);
      return memory?.mark ? memory.mark === 'known' : memory?.cards;
    });
    return new Set(met.map(({ korean }) => korean));
  }
}
