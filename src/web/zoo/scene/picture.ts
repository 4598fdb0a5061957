import { type Point, toIso } from '../../../rules/world/grid.ts';
import { gateOf } from '../../../rules/zoo/grounds.ts';
import { sizeOf } from '../../../rules/zoo/kinds.ts';
import { COIN, footprint, verdict } from '../../art/iso/sky/zoo-moods.ts';
import { drawBirds, drawFalling } from '../../iso/air.ts';
import { Backdrop } from '../../iso/backdrop.ts';
import { BoundedCache } from '../../iso/bounded-cache.ts';
import type { Box } from '../../iso/box.ts';
import { Cast } from '../../iso/cast.ts';
import { drawEmitted, flagsOf } from '../../iso/emitters.ts';
import type { Lens, Painter, Stamp } from '../../iso/lens.ts';
import type { SceneLook } from '../../iso/look.ts';
import { bakeOutline } from '../../iso/outline.ts';
import { pick } from '../../iso/props.ts';
import { drawPicture, pictureAt, type Shot } from '../../iso/shot.ts';
import { drawStorms } from '../../iso/sky.ts';
import type { Sprites } from '../../iso/sprites.ts';
import { Tape } from '../../iso/tape.ts';
import { OUTLINES, SPRITE_BAKING_MS } from '../../iso/tuning.ts';
import { Animals } from './animals.ts';
import { build, Park } from './park.ts';
import type { Ghost, SceneZoo, Target } from './scene.ts';
import { COINS, LIFE_PER_SECOND } from './tuning.ts';
import { Visitors } from './visitors.ts';

export interface Moment {
  readonly lens: Lens;
  readonly ratio: number;
  readonly elapsedMs: number;
  readonly still: boolean;
  readonly hovered: Target | null;
  readonly selected: Target | null;
  readonly ghost: Ghost | null;
}

function drawGhost(shot: Shot, ghost: Ghost): void {
  const { painter, lens, look, sprites } = shot;
  const { floor, props, body } = build(ghost, look.season);
  const alpha = ghost.fits ? 0.9 : 0.5;
  lens.stamp(painter, sprites.day(floor.art, look.scale), floor.place, alpha);
  lens.stamp(painter, sprites.day(footprint(sizeOf(ghost.kind), ghost.fits), look.scale), toIso(ghost));
  for (const { art, place } of props) lens.stamp(painter, sprites.day(art, look.scale), place, alpha);
  const mark = { x: floor.place.x, y: body.top - 12 };
  lens.stamp(painter, { ...sprites.day(verdict(ghost.fits), shot.ratio), scale: lens.scale }, mark);
}

function drawCoins(shot: Shot, from: Point, age: number): void {
  for (let coin = 0; coin < COINS.count; coin++) {
    const flight = age * 1.5 - coin / COINS.count / 2;
    if (flight <= 0 || flight >= 1) continue;
    const height = COINS.rise * (1 + 0.3 * Math.cos(coin * 1.7)) * 4 * flight * (1 - flight * 0.9);
    const place = { x: from.x + COINS.spread * Math.sin(coin * 2.4) * flight, y: from.y - height };
    const finish = { alpha: Math.min(1, 5 * (1 - flight)), glowing: true, leastZoom: 1 };
    drawPicture(shot, pictureAt(COIN, flight * 3 + coin / 5), place, finish);
  }
}

/** A zoo's picture: its layers, and the caches that they share. */
export class ZooPicture {
  readonly animals = new Animals();
  readonly backdrop: Backdrop<SceneLook>;
  private readonly sprites: Sprites;
  private readonly cast = new Cast();
  private readonly tape = new Tape();
  private readonly outlines = new BoundedCache<string, Stamp>(8);
  private zoo: SceneZoo;
  private park: Park;
  private visitors: Visitors;
  private seconds = 0;
  private tapedAt = -Infinity;
  private coinsAt = -Infinity;

  constructor(zoo: SceneZoo, look: SceneLook, sprites: Sprites) {
    this.sprites = sprites;
    this.zoo = zoo;
    this.park = new Park(zoo, look.season);
    this.visitors = new Visitors(zoo);
    this.animals.house(zoo);
    const paint = (wanted: SceneLook, box: Box): ReturnType<Park['paint']> =>
      this.park.paint(box, wanted, this.sprites);
    const sketch = (painter: Painter, lens: Lens, gaps: readonly Box[]): void => {
      for (const gap of gaps) painter.stretch(this.park.swatch, lens.projectBox(gap));
    };
    this.backdrop = new Backdrop({ paint, sketch }, look);
  }

  setZoo(zoo: SceneZoo): void {
    const layoutOf = ({ level, fixtures }: SceneZoo): string => JSON.stringify([level, fixtures]);
    const rebuilt = layoutOf(zoo) !== layoutOf(this.zoo);
    this.zoo = zoo;
    this.visitors = new Visitors(zoo);
    this.animals.house(zoo);
    if (!rebuilt) return;
    this.park = new Park(zoo, this.park.season);
    this.outlines.clear();
    this.backdrop.invalidate(() => true);
  }

  setLook(look: SceneLook): void {
    if (look.season !== this.park.season) this.park = new Park(this.zoo, look.season);
    this.backdrop.setLook(look);
  }

  showerCoins(): void {
    this.coinsAt = this.seconds;
  }

  /** For when the browser has wiped every canvas. */
  reset(): void {
    this.sprites.clear();
    this.outlines.clear();
    this.backdrop.reset();
  }

  /** An animal wins over its enclosure. */
  targetAt(place: Point): Target | null {
    const { zoom, scale } = this.backdrop.shown;
    const animalId = this.animals.idAt(place, zoom);
    if (animalId !== undefined) return { type: 'animal', id: animalId };
    const fixture = pick(this.park.fixtures, place, (art, point) => this.sprites.hits(art, scale, point));
    return fixture ? { type: 'fixture', id: fixture.id } : null;
  }

  boxOf({ type, id }: Target): Box | undefined {
    if (type === 'animal') return this.animals.boxOf(id, this.backdrop.shown.zoom);
    return this.park.fixtures.find((fixture) => fixture.id === id)?.body;
  }

  draw(painter: Painter, moment: Moment): void {
    const { backdrop, sprites, tape } = this;
    const { lens, ratio, elapsedMs, still, hovered, selected, ghost } = moment;
    backdrop.advance(lens.sight, still ? Infinity : elapsedMs);
    const look = backdrop.shown;
    const shot: Shot = {
      painter,
      lens,
      ratio,
      still,
      sprites,
      look,
      scenery: this.park,
      seconds: this.seconds,
    };
    const outlines = new Map<string, string>();
    if (hovered) outlines.set(hovered.id, OUTLINES.hover);
    if (selected) outlines.set(selected.id, OUTLINES.selected);

    backdrop.draw(painter, lens);
    if (
      still ||
      !tape.fits(lens) ||
      !tape.covers(lens) ||
      (this.seconds - this.tapedAt) * LIFE_PER_SECOND >= 1
    ) {
      sprites.allow(still ? Infinity : SPRITE_BAKING_MS[this.seconds === 0 ? 'opening' : 'resting']);
      this.tapedAt = this.seconds;
      tape.record(lens, (taped, wider) => this.drawLife({ ...shot, painter: taped, lens: wider }, outlines));
    }
    tape.play(painter, lens);
    drawBirds(shot);
    drawFalling(shot);
    drawStorms(shot);
    if (ghost) drawGhost(shot, ghost);
    if (still) return;
    drawCoins(shot, toIso(gateOf(this.zoo.level)), (this.seconds - this.coinsAt) / COINS.seconds);
    this.seconds += elapsedMs / 1000;
    this.animals.advance(elapsedMs / 1000, [hovered?.id, selected?.id]);
  }

  private drawLife(shot: Shot, outlines: ReadonlyMap<string, string>): void {
    const { painter, lens, look, ratio } = shot;
    const { animals, visitors, park } = this;
    this.cast.draw(painter, lens, [
      ...animals.actors(shot, outlines),
      ...visitors.actors(shot),
      ...flagsOf(shot, [park]),
    ]);
    drawEmitted(shot, [park]);
    for (const fixture of park.fixtures) {
      const colour = outlines.get(fixture.id);
      if (!colour) continue;
      const stamp = this.outlines.get(`${fixture.id}|${colour}|${look.key}`, () =>
        bakeOutline(fixture, this.sprites, look.scale, colour, OUTLINES.width * ratio),
      );
      lens.stamp(painter, stamp, { x: 0, y: 0 });
    }
    visitors.drawRemarks(shot);
    animals.drawMoods(shot);
  }
}
