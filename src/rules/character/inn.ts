import type { Hero } from './hero.ts';
import { hpMaxOf } from './stats.ts';
import { MAX_ENDURANCE, REST_PER_MANA } from './tuning.ts';

export interface RestQuote {
  /** The mana that would restore everything: 0 for a hero who lacks nothing. */
  readonly fullPrice: number;
  /** The mana that a rest takes now: the full price, or all that the hero holds. */
  readonly mana: number;
  /** What that mana restores. */
  readonly hp: number;
  readonly endurance: number;
}

/** The mana that lifts the hero's endurance to `amount`. */
export function manaForEndurance(
  { enduranceCurrent }: Pick<Hero, 'enduranceCurrent'>,
  amount: number,
): number {
  return Math.ceil(Math.max(0, amount - enduranceCurrent) / REST_PER_MANA.endurance);
}

export function quoteRest(hero: Pick<Hero, 'mana' | 'hpCurrent' | 'enduranceCurrent' | 'stats'>): RestQuote {
  const hpMax = hpMaxOf(hero.stats);
  const hpPerMana = Math.ceil((hpMax * REST_PER_MANA.hpPercent) / 100);
  const missingHp = hpMax - hero.hpCurrent;
  const fullPrice = Math.max(Math.ceil(missingHp / hpPerMana), manaForEndurance(hero, MAX_ENDURANCE));
  const mana = Math.min(fullPrice, hero.mana);
  return {
    fullPrice,
    mana,
    hp: Math.min(missingHp, mana * hpPerMana),
    endurance: Math.min(MAX_ENDURANCE - hero.enduranceCurrent, mana * REST_PER_MANA.endurance),
  };
}
