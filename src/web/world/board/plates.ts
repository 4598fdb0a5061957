import { type Point, toIso } from '../../../rules/world/grid.ts';
import { BoundedCache } from '../../iso/bounded-cache.ts';
import { type Box, contains, grown, overlaps } from '../../iso/box.ts';
import type { Lens, Stamp } from '../../iso/lens.ts';
import type { BoardSite } from './board.ts';
import type { Estate } from './estates.ts';
import type { Frame } from './frame.ts';
import { bakePlate, HOME_MARKER, loadPlateFonts } from './plate-art.ts';
import { PLATES } from './tuning.ts';

/** Plates this far out of view, in CSS pixels, still claim their room, so that none flickers while panning. */
const CLAIM_MARGIN = 260;
/** A plate covers the lowest corner of its site's base by this much of a tile. */
const TUCK = 0.3;

function rankOf(site: BoardSite): number {
  if (site.owner === 'own') return 0;
  if (site.landmark) return 4;
  if (site.type === 'zoo') return 3;
  return site.type === 'city' ? 1 : 2;
}

function isNamed(site: BoardSite, zoom: number): boolean {
  if (site.landmark) return zoom >= PLATES.landmarksFromZoom;
  return rankOf(site) < 2 || zoom >= PLATES.everySiteFromZoom;
}

/** Within a town, plates leave out its name. */
function shortened(site: BoardSite, city: BoardSite): BoardSite {
  const after = (name: string, town: string): string =>
    name.startsWith(`${town} `) ? name.slice(town.length + 1) : name;
  return {
    ...site,
    hangeul: after(site.hangeul, city.hangeul),
    romanised: after(site.romanised, city.romanised),
  };
}

/** A stamp that keeps its size whatever the zoom. */
function unscaled(stamp: Stamp, { scale }: Lens): Stamp {
  return { ...stamp, scale };
}

/** The names of sites, and the marker over the player's own. Where two names would overlap, the lesser gives way. */
export class Plates {
  private readonly stamps = new BoundedCache<string, Stamp>(PLATES.kept);
  /** The sites whose fonts have come, each with the names that its plate bears. */
  private readonly lettered = new WeakMap<BoardSite, BoardSite>();
  private shown: { readonly site: BoardSite; readonly box: Box }[] = [];
  private waiting = 0;

  get isLoading(): boolean {
    return this.waiting > 0;
  }

  async prepare(sites: readonly BoardSite[]): Promise<void> {
    this.waiting++;
    await loadPlateFonts(sites);
    this.waiting--;
    const city = sites.find((site) => rankOf(site) === 1);
    for (const site of sites) this.lettered.set(site, city ? shortened(site, city) : site);
  }

  /** `point` is in the canvas's pixels. */
  siteAt(point: Point): BoardSite | undefined {
    return this.shown.find(({ box }) => contains(box, point))?.site;
  }

  clear(): void {
    this.stamps.clear();
  }

  draw(frame: Frame): void {
    const { painter, lens, look, ratio, scenery } = frame;
    const near = grown(lens.sight, CLAIM_MARGIN / look.zoom);
    const named = scenery
      .estatesNear(lens.sight, look.zoom)
      .flatMap((estate) => (estate.site && overlaps(estate.body, near) ? { estate, site: estate.site } : []))
      .filter(({ site }) => isNamed(site, look.zoom) && this.lettered.has(site))
      .sort(
        (one, other) =>
          rankOf(one.site) - rankOf(other.site) || one.estate.floor.depth - other.estate.floor.depth,
      );

    this.shown = [];
    for (const { estate, site } of named) {
      const withRomanised = rankOf(site) === 1 || look.zoom >= PLATES.romanisedFromZoom;
      const names = this.lettered.get(site) ?? site;
      const key = `${names.hangeul}|${site.type}|${site.owner}|${withRomanised}|${ratio}`;
      const stamp = unscaled(
        this.stamps.get(key, () => bakePlate(names, withRomanised, ratio)),
        lens,
      );
      const place = toIso({ x: estate.base.right - TUCK, y: estate.base.bottom - TUCK });
      const box = lens.cover(stamp, place);
      if (this.shown.some((other) => overlaps(other.box, box))) continue;
      this.shown.push({ site, box });
      lens.stamp(painter, stamp, place);
      if (site.owner === 'own') this.markHome(frame, estate);
    }
  }

  private markHome({ painter, lens, look, ratio, seconds, sprites }: Frame, { floor, body }: Estate): void {
    const bob = (4 * Math.sin(seconds * 2.6)) / look.zoom;
    lens.stamp(painter, unscaled(sprites.day(HOME_MARKER, ratio), lens), {
      x: floor.place.x,
      y: (body.top + floor.place.y) / 2 + bob,
    });
  }
}
