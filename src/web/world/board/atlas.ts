import {
  firstTileOf,
  fromIso,
  keyOf,
  type Point,
  REGION_SIZE,
  regionOf,
  toIso,
} from '../../../rules/world/grid.ts';
import { type Tile, tileAt } from '../../../rules/world/ground.ts';
import { minBy } from '../../../rules/lists.ts';
import {
  aroundPoints,
  type Box,
  boxAt,
  cellsIn,
  centreOf,
  clamp,
  cornersOf,
  distance,
  grown,
  overlaps,
} from '../../iso/box.ts';
import type { BoardRegion, BoardSite } from './board.ts';
import { REGIONS } from './tuning.ts';

export interface HeldRegion extends BoardRegion {
  readonly sites: readonly BoardSite[];
  readonly tiles: readonly Tile[];
  readonly signature: string;
}

/** A region's tiles. */
export function tilesOf(region: Point): Box {
  return boxAt(firstTileOf(region), { width: REGION_SIZE, height: REGION_SIZE });
}

export function middleOf(region: Point): Point {
  return toIso(centreOf(tilesOf(region)));
}

/** The regions whose diamond touches an area of the scene. */
export function regionsOver(area: Box): Point[] {
  const near = cellsIn(aroundPoints(cornersOf(area).map(fromIso)), REGION_SIZE);
  return near.filter((region) => overlaps(aroundPoints(cornersOf(tilesOf(region)).map(toIso)), area));
}

export function touches(region: Point, area: Box): boolean {
  return regionsOver(area).some(({ x, y }) => x === region.x && y === region.y);
}

/** What the board knows of the world: which regions are discovered, and the land of those near the view. */
export class Atlas {
  private discovered = new Map<string, Point>();
  private readonly held = new Map<string, HeldRegion>();
  /** Tiles are mostly read in runs from one region. */
  private last:
    { readonly x: number; readonly y: number; readonly region: HeldRegion | undefined } | undefined;

  readonly tileAt = (x: number, y: number): Tile | undefined => {
    const [regionX, regionY] = [Math.floor(x / REGION_SIZE), Math.floor(y / REGION_SIZE)];
    if (this.last?.x !== regionX || this.last.y !== regionY) {
      this.last = { x: regionX, y: regionY, region: this.regionAt({ x: regionX, y: regionY }) };
    }
    return this.last.region?.tiles[(y - regionY * REGION_SIZE) * REGION_SIZE + x - regionX * REGION_SIZE];
  };

  /** The nearest place of the scene that is discovered. */
  readonly confine = (place: Point): Point => {
    const tile = fromIso(place);
    if (this.isDiscovered(regionOf(tile))) return place;
    const nearest = [...this.discovered.values()].map(tilesOf).map(({ left, top, right, bottom }) => ({
      x: clamp(tile.x, left, right),
      y: clamp(tile.y, top, bottom),
    }));
    const best = minBy(nearest, (edge) => distance(edge, tile));
    return best ? toIso(best) : place;
  };

  get regions(): HeldRegion[] {
    return [...this.held.values()];
  }

  get isBlank(): boolean {
    return this.discovered.size === 0;
  }

  regionAt(region: Point): HeldRegion | undefined {
    return this.held.get(keyOf(region));
  }

  heldOver(area: Box): HeldRegion[] {
    return regionsOver(area).flatMap((region) => this.regionAt(region) ?? []);
  }

  isDiscovered(region: Point): boolean {
    return this.discovered.has(keyOf(region));
  }

  discover(regions: readonly Point[]): void {
    this.discovered = new Map(regions.map(({ x, y }) => [keyOf({ x, y }), { x, y }]));
  }

  /** Returns whether anything changed. */
  hold({ x, y, ground, plots }: BoardRegion, sites: readonly BoardSite[]): boolean {
    const signature = JSON.stringify([ground, plots, sites]);
    if (this.regionAt({ x, y })?.signature === signature) return false;
    const tiles = cellsIn(tilesOf({ x, y }), 1).map((tile) => tileAt(ground, tile));
    this.held.set(keyOf({ x, y }), { x, y, ground, plots, sites, tiles, signature });
    this.last = undefined;
    return true;
  }

  /** The discovered regions over an area that are not held, nearest first. */
  missing(area: Box): Point[] {
    const farness = (region: Point): number => distance(middleOf(region), centreOf(area));
    return regionsOver(area)
      .filter((region) => this.isDiscovered(region) && !this.regionAt(region))
      .sort((one, other) => farness(one) - farness(other));
  }

  /** Forgets the regions far from the view, and returns them. */
  forgetBeyond(sight: Box): Point[] {
    const kept = new Set(regionsOver(grown(sight, REGIONS.keptMargin)).map(keyOf));
    const far = this.regions.filter((region) => !kept.has(keyOf(region)));
    for (const region of far) this.held.delete(keyOf(region));
    this.last = undefined;
    return far;
  }
}
