// The names below are stored in players' zoos: add to them, and never rename one.

export const SPECIES = [
  'rabbit',
  'dog',
  'cat',
  'pig',
  'sheep',
  'duck',
  'deer',
  'squirrel',
  'fox',
  'raccoonDog',
  'owl',
  'bear',
  'tiger',
  'panda',
  'monkey',
  'peacock',
  'zebra',
  'giraffe',
  'elephant',
  'lion',
  'camel',
  'otter',
  'turtle',
  'crane',
  'flamingo',
  'hippo',
  'penguin',
  'polarBear',
] as const;

export type Species = (typeof SPECIES)[number];

/** Every coat but the first comes from a laboratory, the rarest last. */
export const COATS = ['natural', 'snow', 'blossom', 'jade', 'golden', 'starry'] as const;

export type Coat = (typeof COATS)[number];

export const HABITATS = ['meadow', 'woodland', 'savanna', 'pond', 'ice'] as const;

export type Habitat = (typeof HABITATS)[number];

export const DECORATIONS = [
  'flowerBed',
  'bench',
  'lantern',
  'jars',
  'bamboo',
  'cherryTree',
  'pineTree',
  'stoneGrandfather',
  'totems',
  'swing',
  'lotusPond',
  'fountain',
  'stonePagoda',
  'haetae',
] as const;

export type Decoration = (typeof DECORATIONS)[number];

/** The upgrades: a zoo has at most one of each, and each gives a bonus. */
export const FACILITIES = ['snackStall', 'giftShop', 'shelter', 'teaHouse', 'nursery', 'lookout'] as const;

export type Facility = (typeof FACILITIES)[number];

/** What a player places. A habitat stands for its enclosure. */
export type FixtureKind = Habitat | Decoration | Facility;

const WIDE_DECORATIONS: readonly FixtureKind[] = ['swing', 'lotusPond', 'fountain'];

export function isHabitat(kind: FixtureKind): kind is Habitat {
  return HABITATS.some((habitat) => habitat === kind);
}

export function isFacility(kind: FixtureKind): kind is Facility {
  return FACILITIES.some((facility) => facility === kind);
}

/** The side of its square base, in tiles. */
export function sizeOf(kind: FixtureKind): number {
  if (isHabitat(kind)) return 4;
  return isFacility(kind) || WIDE_DECORATIONS.includes(kind) ? 2 : 1;
}
