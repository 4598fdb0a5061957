import { at, minBy } from '../../../src/rules/lists.ts';
import { adoptionPrice, wordsToAdopt } from '../../../src/rules/zoo/adoption.ts';
import { LISTINGS } from '../../../src/rules/zoo/catalogue.ts';
import {
  DECORATIONS,
  FACILITIES,
  HABITATS,
  isFacility,
  isHabitat,
  type FixtureKind,
  type Species,
} from '../../../src/rules/zoo/kinds.ts';
import { purchaseRefusal } from '../../../src/rules/zoo/layout.ts';
import { levelOf, levelRefusal } from '../../../src/rules/zoo/levels.ts';
import { isPremium, plotPrice } from '../../../src/rules/zoo/plots.ts';
import { botOffers } from '../../../src/rules/zoo/trade/bot-offers.ts';
import { quotePurchase } from '../../../src/rules/zoo/trade/prices.ts';
import type { Account, Adventurer } from './adventurer.ts';
import { THEME_SPECIES, type Estate } from './estate.ts';
import type { Session } from './study.ts';

export interface Purchase {
  /** What it is a kind of. Only the first of a name is something new. */
  readonly name: string;
  readonly account: Account;
  readonly price: number;
  readonly tax?: number;
  readonly take: () => void;
}

/** What a player wants besides the zoo. */
export interface Wishes {
  wants(): Purchase[];
  /** Gold that the zoo must leave them. */
  savings(): number;
}

function accountOf(kind: FixtureKind): Account {
  if (isHabitat(kind)) return 'enclosures';
  return isFacility(kind) ? 'facilities' : 'decorations';
}

/** An enclosure only once the others are full, and one of each other kind. */
function fixtures(estate: Estate): Purchase[] {
  const isUnbuilt = (kind: FixtureKind): boolean => estate.fixtures.every((fixture) => fixture.kind !== kind);
  const allowed = (kind: FixtureKind): boolean => !purchaseRefusal(estate.level, estate.fixtures, kind);
  const habitats = estate.hasRoom ? [] : HABITATS.filter(allowed);
  const wanted = [
    ...(habitats.some(isUnbuilt) ? habitats.filter(isUnbuilt) : habitats),
    ...[...DECORATIONS, ...FACILITIES].filter(allowed).filter(isUnbuilt),
  ];
  return wanted.map((kind) => ({
    name: kind,
    account: accountOf(kind),
    price: LISTINGS[kind].price,
    take: () => estate.build(kind),
  }));
}

function canHouse(estate: Estate, species: Species): boolean {
  return estate.hasRoom || (!estate.has(species) && estate.spare !== undefined);
}

function adoptions(estate: Estate, session: Session): Purchase[] {
  const adopted = estate.adoptions;
  const all = { learned: session.wordsLearned, adopted: adopted.length };
  return THEME_SPECIES.flatMap((species, theme): Purchase[] => {
    const { learned } = at(session.today, theme);
    if (wordsToAdopt({ learned, adopted: adopted.filter((other) => other === theme).length }, all) !== 0)
      return [];
    if (!canHouse(estate, species)) return [];
    const take = (): void => estate.welcome({ species, coat: 'natural', theme, origin: 'adopted' });
    return [{ name: species, account: 'adoptions', price: adoptionPrice(species, all.adopted), take }];
  });
}

/** The species that the town's bot offers today and the zoo lacks. */
function offers(estate: Estate, now: number): Purchase[] {
  return botOffers(estate.town.botId, now, false).flatMap(({ goods }): Purchase[] => {
    if (goods.kind !== 'animal' || estate.has(goods.species) || !canHouse(estate, goods.species)) return [];
    const take = (): void =>
      estate.welcome({ ...goods, theme: THEME_SPECIES.indexOf(goods.species), origin: 'bought' });
    return [{ name: goods.species, account: 'offers', ...quotePurchase(goods), take }];
  });
}

function nextLevel(estate: Estate, { wordsLearned }: Session): Purchase[] {
  if (levelRefusal(estate.level, { animals: estate.animals.length, wordsLearned })) return [];
  const level = estate.level + 1;
  return [
    {
      name: `level ${level}`,
      account: 'levels',
      price: levelOf(level).price,
      take: () => (estate.level = level),
    },
  ];
}

function betterPlots(estate: Estate): Purchase[] {
  if (isPremium(estate.address.distanceToCity)) return [];
  return estate.town.freePlots
    .filter(({ distanceToCity }) => isPremium(distanceToCity))
    .map((plot) => ({
      name: 'premium plot',
      account: 'plots',
      price: plotPrice(plot.distanceToCity),
      take: () => (estate.address = plot),
    }));
}

/** Buys the cheapest thing that it wants until it can afford none, and names what it bought. `wishes` come first. */
export function goShopping(
  estate: Estate,
  session: Session,
  adventurer: Adventurer,
  now: number,
  wishes?: Wishes,
): string[] {
  const bought: string[] = [];
  for (;;) {
    const wanted = [
      ...fixtures(estate),
      ...adoptions(estate, session),
      ...offers(estate, now),
      ...nextLevel(estate, session),
      ...betterPlots(estate),
    ];
    const pressing = (wishes?.wants() ?? []).filter(({ price }) => price <= adventurer.hero.gold);
    const cheapest = minBy(pressing.length > 0 ? pressing : wanted, ({ price }) => price);
    if (!cheapest) return bought;
    const { name, account, price, tax = 0, take } = cheapest;
    const kept = pressing.length > 0 ? 0 : (wishes?.savings() ?? 0);
    if (price + tax + kept > adventurer.hero.gold) return bought;
    adventurer.enter(account, -price);
    adventurer.enter('tax', -tax);
    const { spare } = estate;
    if (spare && !estate.hasRoom && (account === 'adoptions' || account === 'offers')) {
      estate.release(spare);
      adventurer.sell(spare);
    }
    take();
    bought.push(name);
  }
}
