import type { Language, Localized } from '../../../rules/language.ts';
import type { Point } from '../../../rules/world/grid.ts';
import type { Ground } from '../../../rules/world/ground.ts';
import type { Biome, EventKind, Landmark, SiteType } from '../../../rules/world/site.ts';
import type { Coat, Species } from '../../../rules/zoo/kinds.ts';
import type { LairLook } from '../../art/iso/sites/lair.ts';
import { type Weather } from '../../iso/look.ts';
import type { ViewOptions } from '../../iso/scene-view.ts';

/** A discovered region. Whatever the board has not been given is under fog. */
export interface BoardRegion extends Point {
  readonly ground: Ground;
  readonly plots: readonly { readonly position: Point; readonly free: boolean }[];
}

export interface BoardAnimal {
  readonly species: Species;
  readonly coat: Coat;
  readonly awake: boolean;
}

/** How many visitors are drawn on the road between a city and a zoo. */
export interface BoardVisit {
  readonly cityId: string;
  readonly walkers: number;
}

export interface BoardSite extends LairLook {
  readonly id: string;
  readonly type: SiteType;
  readonly position: Point;
  /** The road tile that leads to it. */
  readonly door: Point;
  readonly visibility: number;
  readonly interactive: boolean;

  readonly hangeul: string;
  readonly romanised: string;
  readonly closed: boolean;
  /** Zoos only. */
  readonly owner?: 'own' | 'player' | 'bot' | undefined;
  readonly level?: number | undefined;
  readonly halo?: boolean | undefined;
  readonly animals?: readonly BoardAnimal[] | undefined;
  readonly visits?: readonly BoardVisit[] | undefined;
  /** A lair's own name. */
  readonly title?: Localized | undefined;
  readonly landmark?: Landmark | undefined;
  readonly event?: EventKind | undefined;
  readonly biome?: Biome | undefined;
  readonly population?: number | undefined;
}

/** The caption under a site's name, in the player's language. A city's is its romanised name. */
export type Captions = Readonly<Record<Exclude<SiteType, 'city'> | 'home' | 'botZoo', string>> & {
  readonly language: Language;
};

/** The place in the middle of the screen, in tiles and fractions of tiles. */
export interface View extends Point {
  readonly zoom: number;
}

/** In CSS pixels from the board's top left corner. */
export interface SiteOnScreen {
  readonly x: number;
  /** The top of the site's drawing, and the lowest corner of its base. */
  readonly top: number;
  readonly bottom: number;
}

export interface BoardEvents {
  /** Sent without delay on hover or a long press; `null` on leaving. */
  SITE_HOVER: { readonly siteId: string | null; readonly touch: boolean };
  HOVER_SITE: BoardEvents['SITE_HOVER'];
  /** A click or a tap; `null` on open land. The board draws the selection only once told to `select`. */
  SITE_SELECTED: { readonly siteId: string | null };
  /** On every frame that moves the view, and once more when it has `settled`.   */
  VIEW_CHANGED: { readonly view: View; readonly settled: boolean };
  /** The discovered regions near the view that are not loaded, nearest first. */
  REGIONS_WANTED: { readonly regions: readonly Point[] };
}

export interface BoardOptions extends ViewOptions {
  /** The player's zoo's id: the key under which the baked scene is cached. */
  readonly homeId: string;
  readonly view: View;
  readonly weather: Weather;
}
