import { fromIso, keyOf, type Point, type Rectangle, toIso } from '../../../rules/world/grid.ts';
import { between, cornersOf, grown } from '../../iso/box.ts';
import { Camera, nearestLevel } from '../../iso/camera.ts';
import { createEvents } from '../../iso/events.ts';
import { type Need, startFrames } from '../../iso/frame-loop.ts';
import { followKeys } from '../../iso/key-controls.ts';
import { Kept } from '../../iso/kept.ts';
import { Lens } from '../../iso/lens.ts';
import { lookOf } from '../../iso/look.ts';
import { followPointers } from '../../iso/pointer-controls.ts';
import type { Stage } from '../../iso/stage.ts';
import { BAKING_MS, BAKING_SHARE } from '../../iso/tuning.ts';
import type {
  Board,
  BoardEvents,
  BoardOptions,
  BoardRegion,
  BoardSite,
  BoardWeather,
  Captions,
  SiteOnScreen,
  View,
} from './board.ts';
import { frameTiles } from './framing.ts';
import { Scene } from './scene.ts';
import { REGIONS } from './tuning.ts';

/** Squares are baked first where the view will be in this many frames. */
const FORESIGHT_FRAMES = 40;

const scenes = new Kept<Scene>((scene) => scene.destroy());

/** Runs the scene on a stage, and speaks for it to the page. */
export class MapBoard implements Board {
  private readonly events = createEvents<BoardEvents>();
  readonly on: Board['on'] = this.events.on;

  private readonly life = new AbortController();
  private readonly stage: Stage;
  private readonly scene: Scene;
  private readonly camera: Camera;
  private readonly request: (need: Need) => void;
  private weather: BoardWeather;
  private pointer: { readonly point: Point | null; readonly touch: boolean } = { point: null, touch: false };
  private hovered: string | null = null;
  private highlighted: string | null = null;
  private selected: string | null = null;
  private ready = false;

  private changed = true;
  private lastCentre: Point;
  /** What the page was last told. */
  private told = { view: '', wanted: '' };

  constructor(stage: Stage, { host, homeId, view, weather, still }: BoardOptions) {
    this.stage = stage;
    this.weather = weather;
    const { signal } = this.life;
    const look = lookOf(weather, nearestLevel(view.zoom), stage.ratio);
    this.scene = scenes.borrow(homeId, () => new Scene(look), signal);
    this.scene.atlas.doubtAll();
    this.camera = new Camera(toIso(view), view.zoom, this.scene.atlas.confine);
    this.camera.screen = stage.size;
    this.camera.still = still;
    this.lastCentre = this.camera.centre;

    const moved = (): void => this.redraw();
    this.request = startFrames((elapsedMs) => this.drawFrame(elapsedMs), signal);
    followKeys(host, this.camera, moved, signal);
    const hover = (point: Point | null, touch: boolean): void => {
      this.pointer = { point, touch };
      this.followPointer();
    };
    const tap = (point: Point): void => this.events.emit('SITE_SELECTED', { siteId: this.siteAt(point) });
    followPointers(stage.surface, this.camera, { hover, tap, moved }, signal);
    stage.onChange = (wiped) => {
      if (wiped) this.scene.reset();
      this.camera.screen = stage.size;
      this.redraw();
    };
    this.redraw();
  }

  setDiscovered(regions: readonly Point[]): void {
    this.scene.discover(regions);
    this.redraw();
  }

  setRegion(region: BoardRegion, sites: readonly BoardSite[]): void {
    if (this.scene.hold(region, sites)) void this.scene.plates.prepare(sites).then(() => this.redraw());
    this.redraw();
  }

  regionsHeld(): Point[] {
    return this.scene.atlas.regions.map(({ x, y }) => ({ x, y }));
  }

  setWeather(weather: BoardWeather): void {
    const changed = lookOf(weather, 1, 1).key !== lookOf(this.weather, 1, 1).key;
    this.weather = weather;
    if (changed) this.redraw();
  }

  setCaptions(captions: Captions): void {
    this.scene.plates.captions = captions;
    this.redraw();
  }

  setStill(still: boolean): void {
    this.camera.still = still;
    this.redraw();
  }

  view(): View {
    return { ...fromIso(this.camera.centre), zoom: this.camera.zoom };
  }

  setView(view: Partial<View>): void {
    this.camera.leapTo(toIso({ ...this.view(), ...view }), view.zoom ?? this.camera.level);
    this.redraw();
  }

  flyTo(view: Partial<View>): void {
    this.camera.flyTo(toIso({ ...this.view(), ...view }), view.zoom ?? this.camera.level);
    this.redraw();
  }

  frame(tiles: Rectangle, focus: Point): View {
    return frameTiles(tiles, focus, this.stage.size);
  }

  select(siteId: string | null): void {
    this.selected = siteId;
    this.redraw();
  }

  highlight(siteId: string | null): void {
    this.highlighted = siteId;
    this.redraw();
  }

  locate(siteId: string): SiteOnScreen | null {
    const estate = this.scene.estateOf(siteId);
    if (!estate) return null;
    const { floor, body } = estate;
    const { x, y: top } = this.camera.toScreen({ x: floor.place.x, y: body.top });
    return { x, top, bottom: this.camera.toScreen({ x: floor.place.x, y: body.bottom }).y };
  }

  destroy(): void {
    if (this.life.signal.aborted) return;
    this.life.abort();
    this.stage.destroy();
  }

  private redraw(): void {
    this.changed = true;
    this.request(this.camera.still || !this.ready ? 'change' : 'motion');
  }

  /** `point` is in CSS pixels. A decorative site hides what is behind it, and is nothing itself. */
  private siteAt(point: Point): string | null {
    const { scene, stage, camera } = this;
    const site =
      scene.plates.siteAt({ x: point.x * stage.ratio, y: point.y * stage.ratio }) ??
      scene.siteAt(camera.toScene(point));
    return site?.interactive ? site.id : null;
  }

  private followPointer(): void {
    const { point, touch } = this.pointer;
    const siteId = point && this.siteAt(point);
    if (siteId === this.hovered) return;
    this.hovered = siteId;
    this.stage.surface.toggleAttribute('data-pointing', siteId !== null);
    for (const name of ['SITE_HOVER', 'HOVER_SITE'] as const) this.events.emit(name, { siteId, touch });
    this.redraw();
  }

  private tellView(): void {
    const { centre, zoom, sight, moving } = this.camera;
    const state = [keyOf(centre), zoom, sight.left, sight.top, moving].join();
    if (state === this.told.view) return;
    this.told.view = state;
    this.scene.forgetBeyond(sight);
    this.events.emit('VIEW_CHANGED', {
      view: this.view(),
      corners: cornersOf(sight).map(fromIso),
      settled: !moving,
    });
    if (!moving) this.followPointer();
  }

  private askForRegions(): void {
    const regions = this.scene.atlas.missing(grown(this.camera.sight, REGIONS.wantedMargin));
    const wanted = regions.map(keyOf).sort().join(';');
    if (wanted === this.told.wanted) return;
    this.told.wanted = wanted;
    if (regions.length > 0) this.events.emit('REGIONS_WANTED', { regions });
  }

  private bake(lens: Lens, elapsedMs: number): void {
    const { still, moving, centre } = this.camera;
    const { backdrop } = this.scene;
    const ahead = this.ready && !still ? between(this.lastCentre, centre, FORESIGHT_FRAMES) : undefined;
    this.lastCentre = centre;
    if (!backdrop.isFinished(lens.sight)) {
      const urgency = !this.ready || (still && !moving) ? 'opening' : moving ? 'moving' : 'resting';
      // A slow machine has fewer frames, so each must do more.
      backdrop.bake(lens.sight, Math.max(BAKING_MS[urgency], elapsedMs * BAKING_SHARE[urgency]), ahead);
    } else if (!this.scene.isBusy({ lens, still })) backdrop.bake(lens.sight, BAKING_MS.ahead, ahead);
  }

  private drawFrame(elapsedMs: number): Need {
    const { camera, scene, stage } = this;
    const { atlas, backdrop, plates } = scene;
    camera.advance(elapsedMs);
    this.tellView();
    this.askForRegions();
    const { still, centre } = camera;
    const lens = new Lens(centre, camera.zoom * stage.ratio, stage.pixels);
    if (!this.ready && (atlas.isBlank || atlas.missing(lens.sight).length > 0)) return 'nothing';

    scene.setLook(lookOf(this.weather, camera.level, stage.ratio));
    this.bake(lens, elapsedMs);
    const finished = backdrop.isFinished(lens.sight);
    // A still scene shows a change at once, and then only the finished picture.
    if (!finished && (!this.ready || (still && !this.changed))) return 'change';
    this.changed = false;
    if (!this.ready && plates.isLoading) return 'nothing';

    const { hovered, highlighted, selected } = this;
    const marks = { hovered: [hovered, highlighted], selected };
    scene.draw(stage, { lens, ratio: stage.ratio, elapsedMs, still, cameraMoving: camera.moving, ...marks });
    stage.present();
    if (!this.ready) {
      this.ready = true;
      this.events.emit('READY', {});
    }
    if (!still) return 'motion';
    return finished && camera.zoom === camera.level ? 'nothing' : 'change';
  }
}
