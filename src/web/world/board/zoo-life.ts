import { at } from '../../../rules/lists.ts';
import { type Point, toIso } from '../../../rules/world/grid.ts';
import { enclosurePlaces } from '../../art/iso/sites/zoo.ts';
import { BEACON, SNORING } from '../../art/iso/sky/zoo-signs.ts';
import { type AnimalFigure, animalFigure } from '../../art/iso/species/animal-figure.ts';
import { centreOf } from '../../iso/box.ts';
import type { Actor } from '../../iso/cast.ts';
import type { Stamp } from '../../iso/lens.ts';
import { tintAt } from '../../iso/look.ts';
import { actorOf, drawPicture, pictureAt } from '../../iso/shot.ts';
import { type Stride, strideAt } from '../../iso/walks.ts';
import type { BoardAnimal } from './board.ts';
import type { Estate } from './estates.ts';
import type { Frame } from './frame.ts';
import { CROWDS, ZOOS } from './tuning.ts';

/** An animal paces across the front of its enclosure. In tiles from the enclosure's middle. */
const BEAT = [
  { x: -0.3, y: 0.36 },
  { x: 0.3, y: 0.36 },
];

interface Tenant {
  readonly animal: BoardAnimal;
  readonly figure: AnimalFigure;
  readonly stride: Stride;
  /** A whole number that keeps neighbours out of step. */
  readonly own: number;
}

function tenantsOf({ site, base }: Estate, { seconds, look }: Frame): Tenant[] {
  if (!site?.animals || look.zoom < ZOOS.animalsFromZoom) return [];
  return enclosurePlaces(site.level).flatMap((pen, index) => {
    const animal = site.animals?.[index];
    if (!animal) return [];
    const lane: Point = { x: base.left + pen.x, y: base.top + pen.y };
    const own = Math.abs(lane.x * 7 + lane.y * 13);
    const walk = { path: BEAT, lane, tilesPerSecond: 0.4, restSeconds: 3 + (own % 4), headStartSeconds: own };
    const stride = animal.awake
      ? strideAt(walk, seconds)
      : { x: lane.x, y: lane.y + at(BEAT, 0).y, facing: 'east' as const, gone: 0 };
    return { animal, figure: animalFigure(animal.species, animal.coat), stride, own };
  });
}

/** The animals that zoos show on the map. */
export class Menagerie {
  /** The last picture shown, which stands in while the next is not baked. */
  private readonly shown = new WeakMap<BoardAnimal, Stamp>();

  actors(frame: Frame, estates: readonly Estate[]): Actor[] {
    return estates
      .flatMap((estate) => tenantsOf(estate, frame))
      .flatMap((tenant) => this.act(tenant, frame) ?? []);
  }

  private act({ animal, figure, stride, own }: Tenant, frame: Frame): Actor | undefined {
    const { look, seconds, sprites } = frame;
    const isWalking = stride.gone > 0;
    const loop = isWalking ? figure.moving : animal.awake ? figure.resting : figure.dozing;
    const frameMs = isWalking ? figure.frameMs : CROWDS.restFrameMs;
    const place = toIso(stride);
    const last = this.shown.get(animal);
    const baked = sprites.posed(
      pictureAt(loop, (1000 * seconds) / frameMs / loop.length + own / 7),
      look.scale * ZOOS.animalSize,
      { facing: stride.facing, tint: tintAt(look, place), lit: true, urgent: last?.scale !== look.scale },
    );
    const stamp = baked ? { ...baked, scale: look.scale } : last;
    if (!stamp) return undefined;
    this.shown.set(animal, stamp);
    return actorOf(frame, stamp, place, stride.x + stride.y);
  }
}

/** Sleepers' snores, and the star over a zoo with a halo, which keeps its size from afar. */
export function drawOverZoos(frame: Frame, estates: readonly Estate[]): void {
  for (const estate of estates) {
    for (const { animal, figure, stride, own } of tenantsOf(estate, frame)) {
      if (animal.awake) continue;
      const { x, y } = toIso(stride);
      const head = { x: x + 6, y: y - figure.dozingHeight * ZOOS.animalSize };
      drawPicture(frame, pictureAt(SNORING, frame.seconds / 1.6 + own / 7), head, { glowing: true });
    }
    if (!estate.site?.halo) continue;
    const summit = { x: toIso(centreOf(estate.base)).x, y: estate.body.top };
    drawPicture(frame, pictureAt(BEACON, frame.seconds / 2), summit, {
      glowing: true,
      leastZoom: ZOOS.beaconLeastZoom,
    });
  }
}
