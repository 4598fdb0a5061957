import { type Point, toIso } from '../../../rules/world/grid.ts';
import { BoundedCache } from '../../iso/bounded-cache.ts';
import { type Box, centreOf, contains, grown, overlaps } from '../../iso/box.ts';
import type { Viewport, Bitmap } from '../../iso/viewport.ts';
import type { BoardSite, Captions } from './types.ts';

import type { MapFrame } from './map-frame.ts';
import { bakeLabel, HOME_MARKER, loadLabelFonts } from './label-art.ts';
import { LABELS } from './tuning.ts';

/** Labels this far off screen, in CSS pixels, still take part in layout, so that none flickers while panning. */
const CLAIM_MARGIN = 260;
/** A label overlaps the lowest corner of its site's base by this much of a tile. */
const TUCK = 0.7;
/** The home marker's tip floats this far above the middle of the zoo, in the scene's pixels. */
const MARKER_HEIGHT = 62;

function rankOf(site: BoardSite): number {
  if (site.owner === 'own') return 0;
  if (site.landmark) return 4;
  if (site.type === 'zoo') return 3;
  return site.type === 'city' ? 1 : 2;
}

function isNamed(site: BoardSite, zoom: number): boolean {
  if (site.landmark) return zoom >= LABELS.landmarksFromZoom;
  return rankOf(site) < 2 || site.halo === true || zoom >= LABELS.everySiteFromZoom;
}

/** Drops the town's name from the start of a site's name. */
function shortened(site: BoardSite, city: BoardSite): BoardSite {
  const after = (name: string, town: string): string =>
    name.startsWith(`${town} `) ? name.slice(town.length + 1) : name;
  return {
    ...site,
    hangeul: after(site.hangeul, city.hangeul),
    romanised: after(site.romanised, city.romanised),
  };
}

/** A bitmap that keeps its size at any zoom. */
function unscaled(bitmap: Bitmap, { scale }: Viewport): Bitmap {
  return { ...bitmap, scale };
}

/** A label's candidate positions, best first: the base's lowest corner, then its front sides. */
function placesOn(base: Box): Point[] {
  const middle = centreOf(base);
  const corner = { x: base.right - TUCK, y: base.bottom - TUCK };
  return [
    corner,
    { x: middle.x, y: base.bottom },
    { x: base.right, y: middle.y },
    { x: base.left, y: base.bottom },
  ].map(toIso);
}

/** Returns the box that the marker covers. */
function markHome({ painter, viewport, look, ratio, seconds, sprites }: MapFrame, base: Box): Box {
  const marker = unscaled(sprites.day(HOME_MARKER, ratio), viewport);
  const { x, y } = toIso(centreOf(base));
  viewport.blit(painter, marker, { x, y: y - MARKER_HEIGHT + (4 * Math.sin(seconds * 2.6)) / look.zoom });
  return viewport.cover(marker, { x, y: y - MARKER_HEIGHT });
}

/** Site names, and the marker over the player's zoo. Of two labels that overlap, the lower rank moves or hides. */
export class Labels {
  captions: Captions | undefined;
  private readonly bitmaps = new BoundedCache<string, Bitmap>(LABELS.kept);
  /** The sites whose fonts have loaded, each with the names on its label. */
  private readonly withFonts = new WeakMap<BoardSite, BoardSite>();
  private shown: { readonly site: BoardSite; readonly box: Box }[] = [];
  private waiting = 0;

  get isLoading(): boolean {
    return this.waiting > 0;
  }

  async prepare(sites: readonly BoardSite[]): Promise<void> {
    this.waiting++;
    await loadLabelFonts(sites);
    this.waiting--;
    const city = sites.find((site) => rankOf(site) === 1);
    for (const site of sites) this.withFonts.set(site, city ? shortened(site, city) : site);
  }

  /** `point` is in the canvas's pixels. */
  siteAt(point: Point): BoardSite | undefined {
    return this.shown.find(({ box }) => contains(box, point))?.site;
  }

  clear(): void {
    this.bitmaps.clear();
  }

  draw(frame: MapFrame): void {
    const { painter, viewport, look, store } = frame;
    const named = store
      .lotsOver(grown(viewport.bounds, CLAIM_MARGIN / look.zoom), look.zoom)
      .flatMap(({ site, base }) =>
        site && isNamed(site, look.zoom) && this.withFonts.has(site) ? { site, base } : [],
      )
      .sort(
        (one, other) =>
          rankOf(one.site) - rankOf(other.site) ||
          one.base.top - other.base.top ||
          one.base.left - other.base.left,
      );

    this.shown = [];
    for (const { site, base } of named) {
      if (site.owner === 'own') this.shown.push({ site, box: markHome(frame, base) });
      const bitmap = unscaled(this.labelOf(site, frame), viewport);
      const isFree = (place: Point): boolean => {
        const box = viewport.cover(bitmap, place);
        return !this.shown.some((other) => other.site !== site && overlaps(other.box, box));
      };
      const place = placesOn(base).find(isFree);
      if (!place) continue;
      this.shown.push({ site, box: viewport.cover(bitmap, place) });
      viewport.blit(painter, bitmap, place);
    }
  }

  private labelOf(site: BoardSite, { look, ratio }: MapFrame): Bitmap {
    const names = this.withFonts.get(site) ?? site;
    const kind = site.owner === 'own' ? 'home' : site.owner === 'bot' ? 'botZoo' : site.type;
    const title = this.captions && site.title?.[this.captions.language];
    const reported = kind === 'city' || site.landmark ? undefined : (title ?? this.captions?.[kind]);
    const caption =
      rankOf(site) === 1 || look.zoom >= LABELS.captionsFromZoom ? (reported ?? names.romanised) : '';
    return this.bitmaps.get(`${names.hangeul}|${kind}|${caption}|${ratio}`, () =>
      bakeLabel(names, caption, ratio),
    );
  }
}
