import { at } from '../../../src/rules/lists.ts';
import type { Random } from '../../../src/rules/random.ts';
import { drawCoat, oddsOf } from '../../../src/rules/zoo/breeding/odds.ts';
import { BREEDING } from '../../../src/rules/zoo/breeding/tuning.ts';
import { quotePurchase } from '../../../src/rules/zoo/trade/prices.ts';
import type { Adventurer } from './adventurer.ts';
import type { Estate, Resident } from './estate.ts';

/** Pays for a day's work on two animals of a species, if there are two. No incident delays it by a whole day. */
export function startBreeding(estate: Estate, adventurer: Adventurer, random: Random): Resident | undefined {
  const { animals } = estate;
  const pairs = animals
    .map(({ species }) => animals.filter((other) => other.species === species).slice(0, 2))
    .filter((pair) => pair.length === 2);
  const food = quotePurchase({ kind: 'food', sacks: BREEDING.sacks });
  const { gold, mana } = adventurer.hero;
  if (pairs.length === 0 || gold < food.total || mana < BREEDING.mana) return undefined;
  adventurer.enter('food', -food.price);
  adventurer.enter('tax', -food.tax);
  adventurer.spendMana('breeding', BREEDING.mana);
  const parents = random.pick(pairs);
  const coat = drawCoat(
    oddsOf(
      parents.map((parent) => parent.coat),
      false,
    ),
    random,
  );
  return { ...at(parents, 0), coat, origin: 'bred' };
}

/** Keeps a coat that the zoo lacks, if there is room, and sells any other young to the town. */
export function fetchYoung(young: Resident, estate: Estate, adventurer: Adventurer): void {
  if (estate.hasRoom && estate.animals.every(({ coat }) => coat !== young.coat)) return estate.welcome(young);
  adventurer.sell(young);
}
