import type { Site, World } from '../../api/world.ts';
import { firstTileOf, fromIso, type Point, REGION_SIZE } from '../../rules/world/grid.ts';
import type { Board, View } from './board/board.ts';
import { NARROW_PX, SITE_ZOOM } from './tuning.ts';

/** What the open panel covers: a width at the right, or a share of the height at the bottom. */
const SIDE_SHEET_PX = 380;
const BOTTOM_SHEET_SHARE = 0.55;
/** The guide lies along the bottom of a phone, and in the bottom left corner of a wider screen. */
const CLEAR_OF_GUIDE = { narrow: { x: 0, y: 90 }, wide: { x: -70, y: 0 } };

export function middleOfSite({ position, size }: Site): Point {
  return { x: position.x + size / 2, y: position.y + size / 2 };
}

export function middleOfRegion(region: Point): Point {
  const { x, y } = firstTileOf(region);
  return { x: x + REGION_SIZE / 2, y: y + REGION_SIZE / 2 };
}

/** The view that shows the middle of `view` this many pixels up and to the left. */
function shifted({ x, y, zoom }: View, pixels: Point): View {
  const shift = fromIso({ x: pixels.x / zoom, y: pixels.y / zoom });
  return { x: x + shift.x, y: y + shift.y, zoom };
}

export function homeView(board: Board, { home }: World): View {
  const view = board.frame(home.town, middleOfSite(home.site));
  return shifted(view, innerWidth < NARROW_PX ? CLEAR_OF_GUIDE.narrow : CLEAR_OF_GUIDE.wide);
}

function coveredBySheet({ clientWidth, clientHeight }: HTMLElement): Point {
  return clientWidth < NARROW_PX
    ? { x: 0, y: clientHeight * BOTTOM_SHEET_SHARE }
    : { x: SIDE_SHEET_PX, y: 0 };
}

function viewBesideSheet(site: Site, host: HTMLElement, zoom: number): View {
  const covered = coveredBySheet(host);
  return shifted({ ...middleOfSite(site), zoom }, { x: covered.x / 4, y: covered.y / 3 });
}

/** Flies to a site, and leaves it in the middle of what its panel does not cover. */
export function flyToSite(board: Board, host: HTMLElement, site: Site): void {
  board.flyTo(viewBesideSheet(site, host, Math.max(board.view().zoom, SITE_ZOOM)));
}

/** Moves the view only if the panel would hide the site. */
export function keepClearOfSheet(board: Board, host: HTMLElement, site: Site): void {
  const place = board.locate(site.id);
  const covered = coveredBySheet(host);
  if (!place) return;
  const isHidden =
    place.x > host.clientWidth - covered.x || (place.top + place.bottom) / 2 > host.clientHeight - covered.y;
  if (isHidden) board.flyTo(viewBesideSheet(site, host, board.view().zoom));
}
