import type { Point } from '../../../rules/world/grid.ts';
import { drawBirds, drawFalling } from '../../iso/air.ts';
import { Backdrop } from '../../iso/backdrop.ts';
import { BoundedCache } from '../../iso/bounded-cache.ts';
import { type Box, boxAt, grown } from '../../iso/box.ts';
import { Cast } from '../../iso/cast.ts';
import { flagsOf } from '../../iso/emitters.ts';
import type { Lens, Painter, Stamp } from '../../iso/lens.ts';
import type { SceneLook } from '../../iso/look.ts';
import { bakeOutline } from '../../iso/outline.ts';
import { pick } from '../../iso/props.ts';
import { drawClouds, drawStorms } from '../../iso/sky.ts';
import { Sprites } from '../../iso/sprites.ts';
import { Tape } from '../../iso/tape.ts';
import { OUTLINES, SPRITE_BAKING_MS } from '../../iso/tuning.ts';
import { Atlas, touches } from './atlas.ts';
import type { BoardRegion, BoardSite } from './board.ts';
import type { Estate } from './estates.ts';
import type { Frame } from './frame.ts';
import { GroundPainter } from './ground-painter.ts';
import { Curtains, drawBillows } from './moving-fog.ts';
import { drawFireflies, drawRipples } from './nature.ts';
import { paintSquare } from './paint-square.ts';
import { Plates } from './plates.ts';
import { Scenery } from './scenery.ts';
import { drawOverSites } from './site-life.ts';
import { Sketch } from './sketch.ts';
import { Traffic } from './traffic.ts';
import { LAND_MARGIN, SLOW_LIFE } from './tuning.ts';
import { drawOverZoos, Menagerie } from './zoo-life.ts';

export interface Moment {
  readonly lens: Lens;
  readonly ratio: number;
  readonly elapsedMs: number;
  readonly still: boolean;
  readonly cameraMoving: boolean;
  readonly hovered: readonly (string | null)[];
  readonly selected: string | null;
}

/** The map's picture: its layers, and the caches that they share. */
export class Scene {
  readonly atlas = new Atlas();
  readonly plates = new Plates();
  readonly backdrop: Backdrop<SceneLook>;
  private readonly sprites = new Sprites();
  private readonly sketch = new Sketch(this.atlas);
  private readonly traffic = new Traffic();
  private readonly menagerie = new Menagerie();
  private readonly curtains = new Curtains();
  private readonly groundPainter = new GroundPainter();
  private readonly tape = new Tape();
  private readonly cast = new Cast();
  private readonly outlines = new BoundedCache<string, Stamp>(8);
  private scenery: Scenery;
  private seconds = 0;
  private tapedAt = 0;

  constructor(look: SceneLook) {
    const { atlas, sprites, sketch, groundPainter } = this;
    this.scenery = new Scenery(atlas, look.season);
    const paint = (wanted: SceneLook, box: Box): ReturnType<typeof paintSquare> =>
      paintSquare(box, wanted, { atlas, sprites, groundPainter, scenery: this.scenery });
    this.backdrop = new Backdrop({ paint, sketch: sketch.draw.bind(sketch) }, look);
  }

  setLook(look: SceneLook): void {
    if (look.season !== this.scenery.season) {
      this.scenery = new Scenery(this.atlas, look.season);
      this.outlines.clear();
    }
    this.backdrop.setLook(look);
  }

  discover(regions: readonly Point[]): void {
    if (!this.atlas.isBlank) this.curtains.hang(regions.filter((region) => !this.atlas.isDiscovered(region)));
    this.atlas.discover(regions);
  }

  /** Returns whether anything changed. */
  hold(region: BoardRegion, sites: readonly BoardSite[]): boolean {
    const changed = this.atlas.hold(region, sites);
    if (changed) this.repaintAround(region);
    return changed;
  }

  forgetBeyond(sight: Box): void {
    for (const region of this.atlas.forgetBeyond(sight)) this.repaintAround(region);
  }

  /** For when the browser has wiped every canvas. */
  reset(): void {
    for (const cache of [this.sprites, this.sketch, this.plates, this.outlines]) cache.clear();
    this.backdrop.reset();
  }

  estateOf(siteId: string | null): Estate | undefined {
    if (siteId === null) return undefined;
    const lot = this.atlas.regions.flatMap(({ lots }) => lots).find(({ site }) => site?.id === siteId);
    return lot && this.scenery.estateOn(lot);
  }

  /** The site drawn at a place of the scene, decorative or not. */
  siteAt(place: Point): BoardSite | undefined {
    const { zoom, scale } = this.backdrop.shown;
    const near = this.scenery.estatesNear(boxAt(place, { width: 1, height: 1 }), zoom);
    return pick(near, place, (art, point) => this.sprites.hits(art, scale, point))?.site;
  }

  /** Whether this frame works out what moves slowly, which leaves it little time for anything else. */
  isBusy({ lens, still }: Pick<Moment, 'lens' | 'still'>): boolean {
    const perSecond = Math.max(SLOW_LIFE.leastPerSecond, SLOW_LIFE.perSecond * lens.scale);
    const isDue = !this.tape.covers(lens) || (this.seconds - this.tapedAt) * perSecond >= 1;
    return still || !this.tape.fits(lens) || (isDue && this.tape.plays >= SLOW_LIFE.leastFramesApart);
  }

  draw(painter: Painter, moment: Moment): void {
    const { atlas, scenery, sprites, backdrop } = this;
    const { lens, ratio, elapsedMs, still } = moment;
    const pace = this.seconds === 0 ? 'opening' : moment.cameraMoving ? 'moving' : 'resting';

    backdrop.advance(lens.sight, still ? Infinity : elapsedMs);
    const frame: Frame = {
      painter,
      lens,
      ratio,
      still,
      atlas,
      scenery,
      sprites,
      look: backdrop.shown,
      seconds: this.seconds,
    };
    this.curtains.advance(frame, elapsedMs / 1000, !moment.cameraMoving && backdrop.isFinished(lens.sight));

    backdrop.draw(painter, lens);
    if (this.isBusy(moment)) {
      sprites.allow(still ? Infinity : SPRITE_BAKING_MS[pace]);
      this.tapedAt = this.seconds;
      this.tape.record(lens, (tape, wider) => this.drawSlowLife({ ...frame, painter: tape, lens: wider }));
    }
    this.tape.play(painter, lens);
    drawBirds(frame);
    drawFalling(frame);
    drawClouds(frame);
    drawStorms(frame);
    for (const siteId of new Set(moment.hovered))
      if (siteId !== moment.selected) this.outline(frame, siteId, OUTLINES.hover);
    this.outline(frame, moment.selected, OUTLINES.selected);
    this.plates.draw(frame);
    this.curtains.draw(frame);
    if (!still) this.seconds += elapsedMs / 1000;
  }

  destroy(): void {
    this.groundPainter.stop();
    this.reset();
  }

  private drawSlowLife(frame: Frame): void {
    const { painter, lens, look, scenery } = frame;
    const estates = scenery.estatesNear(lens.sight, look.zoom);
    drawRipples(frame);
    this.cast.draw(painter, lens, [
      ...this.menagerie.actors(frame, estates),
      ...this.traffic.actors(frame),
      ...flagsOf(frame, estates),
    ]);
    drawOverSites(frame, estates);
    drawOverZoos(frame, estates);
    drawFireflies(frame);
    drawBillows(frame);
  }

  private outline({ painter, lens, look, ratio }: Frame, siteId: string | null, colour: string): void {
    const estate = this.estateOf(siteId);
    if (!estate || look.zoom < estate.shownFromZoom || !lens.shows(lens.projectBox(estate.body))) return;
    const stamp = this.outlines.get(`${siteId}|${colour}|${look.scale}`, () =>
      bakeOutline(estate, this.sprites, look.scale, colour, OUTLINES.width * ratio),
    );
    lens.stamp(painter, stamp, { x: 0, y: 0 });
  }

  private repaintAround(region: Point): void {
    const hasChanged = (area: Box): boolean => touches(region, grown(area, LAND_MARGIN));
    this.scenery.forget(hasChanged);
    this.backdrop.invalidate(hasChanged);
    this.sketch.clear();
    this.outlines.clear();
  }
}
