import { sum } from '../../lists.ts';
import type { Random } from '../../random.ts';
import { COATS, type Coat } from '../kinds.ts';
import { COAT_WEIGHTS, INHERITANCE, RARE_CHANCE } from './tuning.ts';

const PER_MILLE = 1000;

/** Per mille. They add up to 1,000. */
export type Odds = Readonly<Record<Coat, number>>;

export function oddsOf(parents: readonly Coat[], hasScienceFair: boolean): Odds {
  const rareParents = parents.filter((coat) => coat !== 'natural').length;
  const percent =
    RARE_CHANCE.base + rareParents * RARE_CHANCE.rareParent + (hasScienceFair ? RARE_CHANCE.scienceFair : 0);
  const rare = (percent * PER_MILLE) / 100;
  const weightOf = (coat: Coat): number =>
    coat === 'natural'
      ? 0
      : parents.reduce(
          (weight, parent) => (parent === coat ? weight * INHERITANCE : weight),
          COAT_WEIGHTS[coat],
        );
  const weights = sum(COATS.map(weightOf));
  const shares = COATS.map((coat) => [coat, Math.floor((rare * weightOf(coat)) / weights)] as const);
  const odds = Object.fromEntries(shares) as Odds;
  // What rounding leaves over goes to the commonest rare coat.
  return { ...odds, natural: PER_MILLE - rare, snow: odds.snow + rare - sum(Object.values(odds)) };
}

export function drawCoat(odds: Odds, random: Random): Coat {
  let roll = random.below(PER_MILLE);
  return COATS.find((coat) => (roll -= odds[coat]) < 0) ?? 'natural';
}
