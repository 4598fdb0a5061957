import { speciesOfTheme } from '../../../src/content/species/index.ts';
import { BUILT_IN_DECKS } from '../../../src/content/words/index.ts';
import { at } from '../../../src/rules/lists.ts';
import { enclosureFor } from '../../../src/rules/zoo/adoption.ts';
import { appealOf, type Exhibit } from '../../../src/rules/zoo/appeal.ts';
import { isHabitat, type FixtureKind, type Habitat, type Species } from '../../../src/rules/zoo/kinds.ts';
import { STARTING_LAYOUT } from '../../../src/rules/zoo/layout.ts';
import { livelinessOf } from '../../../src/rules/zoo/liveliness.ts';
import { hourAt, takingsOf, type AppealInterval, type Till } from '../../../src/rules/zoo/till.ts';
import type { Breed } from '../../../src/rules/zoo/trade/goods.ts';
import { HOURS_PER_DAY } from '../../../src/rules/zoo/tuning.ts';
import type { Standing } from './pupil.ts';
import type { Session } from './study.ts';
import type { Address, Town } from './town.ts';

export const THEME_SPECIES: readonly Species[] = BUILT_IN_DECKS.map(({ id }) => speciesOfTheme(id));

export interface Resident extends Breed {
  readonly theme: number;
  readonly origin: 'starter' | 'adopted' | 'bought' | 'bred';
}

interface Enclosure {
  readonly kind: Habitat;
  readonly residents: Resident[];
  animals: number;
}

/** A player's zoo, kept as the server keeps it: its fixtures, a timeline of intervals and a till. */
export class Estate {
  level = 1;
  address: Address;
  readonly fixtures: { readonly kind: FixtureKind }[] = [];
  /** The theme of each adoption, sold since or not. */
  readonly adoptions: number[] = [];
  private readonly enclosures: Enclosure[] = [];
  private timeline: AppealInterval[] = [];
  private till: Till;

  constructor(
    readonly town: Town,
    openedAt: number,
  ) {
    this.address = town.home;
    this.till = { fromHour: hourAt(openedAt), carry: 0 };
    for (const { kind } of STARTING_LAYOUT) this.build(kind);
  }

  get animals(): Resident[] {
    return this.enclosures.flatMap(({ residents }) => residents);
  }

  get hasRoom(): boolean {
    return enclosureFor('rabbit', this.enclosures) !== undefined;
  }

  /** A position changes no figure, and the limits of each level leave room, so none is chosen. */
  build(kind: FixtureKind): void {
    this.fixtures.push({ kind });
    if (isHabitat(kind)) this.enclosures.push({ kind, residents: [], animals: 0 });
  }

  welcome(animal: Resident): void {
    const enclosure = enclosureFor(animal.species, this.enclosures)!;
    enclosure.animals = enclosure.residents.push(animal);
    if (animal.origin === 'adopted') this.adoptions.push(animal.theme);
  }

  release(animal: Resident): void {
    const enclosure = this.enclosures.find(({ residents }) => residents.includes(animal))!;
    enclosure.residents.splice(enclosure.residents.indexOf(animal), 1);
    enclosure.animals--;
  }

  /** A species' third animal in a natural coat, which can go to make room for a new species. */
  get spare(): Resident | undefined {
    const { animals } = this;
    const plain = animals.filter(({ coat, origin }) => coat === 'natural' && origin !== 'starter');
    return plain.find((animal) => animals.filter(({ species }) => species === animal.species).length > 2);
  }

  has(species: Species): boolean {
    return this.animals.some((animal) => animal.species === species);
  }

  exhibitWith(standings: readonly Standing[]): Exhibit {
    const animals = this.enclosures.flatMap(({ kind, residents }) =>
      residents.map((animal) => {
        const standing = at(standings, animal.theme);
        const isStranger = standing.met === 0 && (animal.origin === 'bought' || animal.origin === 'bred');
        return { ...animal, habitat: kind, liveliness: isStranger ? 0 : livelinessOf(standing) };
      }),
    );
    return { level: this.level, fixtures: this.fixtures, animals };
  }

  collect(now: number): number {
    const { gold, emptied } = takingsOf(this.till, this.timeline, this.town.competition, hourAt(now));
    this.till = emptied;
    return gold;
  }

  /** Writes the rest of today from the next hour on, and tomorrow, when more words come due. */
  forecast({ today, tomorrow }: Session, now: number): void {
    const starts = [hourAt(now) + 1, (Math.floor(hourAt(now) / HOURS_PER_DAY) + 1) * HOURS_PER_DAY];
    const intervals = starts.map((fromHour, daysOn) => ({
      ...appealOf(this.exhibitWith(daysOn === 0 ? today : tomorrow)),
      fromHour,
      region: this.town.region,
      roads: this.address.roads,
    }));
    this.timeline = [...this.timeline.filter(({ fromHour }) => fromHour < at(starts, 0)), ...intervals];
  }
}
