// The heroes and vocabularies that simulated battles are played with.
import { bonusOf, GEAR } from '../../src/content/gear/index.ts';
import type { MonsterEntry } from '../../src/content/monsters/index.ts';
import { BUILT_IN_DECKS, toWord } from '../../src/content/words/index.ts';
import type { Stat } from '../../src/rules/character/stats.ts';
import { handSizeAt, planBattle } from '../../src/rules/combat/battle/deal.ts';
import type { BattlePlan, Combatant } from '../../src/rules/combat/battle/plan.ts';
import { powersOf } from '../../src/rules/combat/powers.ts';
import { SLOTS } from '../../src/rules/gear/piece.ts';
import { minBy } from '../../src/rules/lists.ts';
import { PRODUCTION, RECOGNITION } from '../../src/rules/modes/skills.ts';
import { createRandom } from '../../src/rules/random.ts';
import type { Word } from '../../src/rules/words/word.ts';
import { statsAt } from './combat.ts';

export const WORDS: readonly Word[] = BUILT_IN_DECKS.flatMap((deck) => deck.words.map(toWord));

/** The stats that a typical hero raises, in turn. Monsters' figures are tuned to this hero. */
export const TYPICAL_BUILD: readonly Stat[] = ['intelligence', 'agility', 'vitality', 'force'];

/** The newest piece that shops sell for each slot, a level late. */
function typicalGear(level: number): string[] {
  const stocked = GEAR.filter((piece) => piece.source === 'shop' && piece.level < level);
  return SLOTS.flatMap(
    (slot) =>
      minBy(
        stocked.filter((piece) => piece.slot === slot),
        (piece) => -piece.level,
      )?.key ?? [],
  );
}

export function levelFor({ minLevel, maxLevel }: MonsterEntry): number {
  return Math.floor((minLevel + maxLevel) / 2);
}

export function heroFor(monster: MonsterEntry, build: readonly Stat[] = TYPICAL_BUILD, mana = 0): Combatant {
  const level = levelFor(monster);
  const powers = powersOf(statsAt(level, build), bonusOf(typicalGear(level)));
  return { powers, hp: powers.hpMax, mana };
}

/** Three lists of different words, as long as a battle can use. */
export function wordsFor(pace: number, seed: number): Word[][] {
  const size = handSizeAt(pace);
  const words = createRandom(seed).shuffle(WORDS.filter(({ level }) => level === 'beginner'));
  return [0, 1, 2].map((list) => words.slice(list * size, (list + 1) * size));
}

/** A typical hero's battle, with enough due words for both skills. */
export function planFor(monster: MonsterEntry, pace: number, seed: number): BattlePlan {
  const [produced, recognised, spare] = wordsFor(pace, seed);
  return planBattle({
    seed,
    language: 'fr',
    pace,
    hero: heroFor(monster),
    monster,
    attack: 'melee',
    words: { [PRODUCTION]: produced, [RECOGNITION]: recognised },
    spare,
    lexicon: [],
    conjugates: true,
  });
}
