// What gold buys. The formulas' constants are in tuning.ts.
import type { Coat, Decoration, Facility, FixtureKind, Habitat, Species } from './kinds.ts';

export interface Listing {
  readonly price: number;
  /** The zoo's level from which it is on sale. */
  readonly level: number;
}

export const ANIMALS_PER_ENCLOSURE = 3;

const ENCLOSURE_LISTINGS: Record<Habitat, Listing> = {
  meadow: { price: 150, level: 1 },
  woodland: { price: 180, level: 1 },
  pond: { price: 600, level: 2 },
  savanna: { price: 2000, level: 3 },
  ice: { price: 4500, level: 4 },
};

/** `charm` is what the first of its kind adds to attractiveness. */
export const DECORATION_LISTINGS: Record<Decoration, Listing & { readonly charm: number }> = {
  flowerBed: { price: 40, level: 1, charm: 10 },
  bench: { price: 60, level: 1, charm: 10 },
  lantern: { price: 100, level: 1, charm: 20 },
  jars: { price: 140, level: 1, charm: 20 },
  bamboo: { price: 190, level: 1, charm: 30 },
  pineTree: { price: 250, level: 1, charm: 30 },
  cherryTree: { price: 320, level: 1, charm: 40 },
  totems: { price: 500, level: 1, charm: 50 },
  swing: { price: 1500, level: 2, charm: 60 },
  stoneGrandfather: { price: 2800, level: 3, charm: 70 },
  lotusPond: { price: 7500, level: 4, charm: 90 },
  stonePagoda: { price: 11_000, level: 4, charm: 110 },
  fountain: { price: 26_000, level: 5, charm: 150 },
  haetae: { price: 50_000, level: 5, charm: 220 },
};

/** A facility raises `spending` or `attractiveness` by its percent, and cuts the others by it. */
export type BonusKind = 'spending' | 'attractiveness' | 'stormLoss' | 'winterDistance' | 'breedingTime';

export const FACILITY_LISTINGS: Record<
  Facility,
  Listing & { readonly bonus: BonusKind; readonly percent: number }
> = {
  snackStall: { price: 400, level: 1, bonus: 'spending', percent: 10 },
  shelter: { price: 1000, level: 2, bonus: 'stormLoss', percent: 60 },
  nursery: { price: 3600, level: 3, bonus: 'breedingTime', percent: 25 },
  giftShop: { price: 6000, level: 4, bonus: 'spending', percent: 15 },
  teaHouse: { price: 10_000, level: 4, bonus: 'winterDistance', percent: 60 },
  lookout: { price: 18_000, level: 5, bonus: 'attractiveness', percent: 10 },
};

export const LISTINGS: Record<FixtureKind, Listing> = {
  ...ENCLOSURE_LISTINGS,
  ...DECORATION_LISTINGS,
  ...FACILITY_LISTINGS,
};

export interface ZooLevel {
  readonly price: number;
  /** What a zoo must have to buy it. */
  readonly needs: { readonly animals: number; readonly wordsLearned: number };
  /** The side of the grounds, in tiles. */
  readonly size: number;
  /** The most that the grounds may hold. */
  readonly enclosures: number;
  readonly decorations: number;
  /** Added to what each visitor spends. */
  readonly spendingPercent: number;
}

function level(
  price: number,
  [animals, wordsLearned]: readonly [number, number],
  [size, enclosures, decorations]: readonly [number, number, number],
  spendingPercent: number,
): ZooLevel {
  return { price, needs: { animals, wordsLearned }, size, enclosures, decorations, spendingPercent };
}

/** From level 1, which is free. Stored layouts rely on no size ever shrinking. */
export const LEVELS: readonly ZooLevel[] = [
  level(0, [0, 0], [13, 2, 12], 0),
  level(300, [2, 10], [16, 3, 20], 35),
  level(1500, [5, 40], [18, 5, 30], 65),
  level(5000, [8, 65], [20, 7, 42], 85),
  level(12_000, [13, 105], [23, 9, 56], 100),
  level(36_000, [20, 160], [25, 12, 72], 125),
  level(300_000, [30, 280], [27, 16, 90], 150),
];

export const RARITIES = ['common', 'uncommon', 'rare', 'legendary'] as const;

export type Rarity = (typeof RARITIES)[number];

/** `appeal` is what a lively animal adds to attractiveness, and `price` is the least that adopting one costs. */
export const RARITY_FIGURES: Record<Rarity, { readonly appeal: number; readonly price: number }> = {
  common: { appeal: 100, price: 150 },
  uncommon: { appeal: 120, price: 200 },
  rare: { appeal: 145, price: 260 },
  legendary: { appeal: 175, price: 350 },
};

export const SPECIES_TRAITS: Record<Species, { readonly rarity: Rarity; readonly habitat: Habitat }> = {
  rabbit: { rarity: 'common', habitat: 'meadow' },
  dog: { rarity: 'common', habitat: 'meadow' },
  cat: { rarity: 'common', habitat: 'meadow' },
  pig: { rarity: 'common', habitat: 'meadow' },
  sheep: { rarity: 'common', habitat: 'meadow' },
  duck: { rarity: 'common', habitat: 'pond' },
  deer: { rarity: 'uncommon', habitat: 'woodland' },
  squirrel: { rarity: 'common', habitat: 'woodland' },
  fox: { rarity: 'uncommon', habitat: 'woodland' },
  raccoonDog: { rarity: 'uncommon', habitat: 'woodland' },
  owl: { rarity: 'uncommon', habitat: 'woodland' },
  bear: { rarity: 'rare', habitat: 'woodland' },
  tiger: { rarity: 'legendary', habitat: 'woodland' },
  panda: { rarity: 'legendary', habitat: 'woodland' },
  monkey: { rarity: 'uncommon', habitat: 'woodland' },
  peacock: { rarity: 'uncommon', habitat: 'meadow' },
  zebra: { rarity: 'uncommon', habitat: 'savanna' },
  giraffe: { rarity: 'rare', habitat: 'savanna' },
  elephant: { rarity: 'legendary', habitat: 'savanna' },
  lion: { rarity: 'rare', habitat: 'savanna' },
  camel: { rarity: 'uncommon', habitat: 'savanna' },
  otter: { rarity: 'uncommon', habitat: 'pond' },
  turtle: { rarity: 'common', habitat: 'pond' },
  crane: { rarity: 'rare', habitat: 'pond' },
  flamingo: { rarity: 'rare', habitat: 'pond' },
  hippo: { rarity: 'rare', habitat: 'pond' },
  penguin: { rarity: 'rare', habitat: 'ice' },
  polarBear: { rarity: 'legendary', habitat: 'ice' },
};

/** An animal's appeal, as a percentage of its natural coat's. */
export const COAT_APPEAL_PERCENT: Record<Coat, number> = {
  natural: 100,
  snow: 125,
  blossom: 140,
  jade: 160,
  golden: 190,
  starry: 240,
};

/** The gold that comes with the starter, so that there is something to place at once. */
export const WELCOME_GOLD = 200;
