import { fromIso, type Point, toIso } from '../../../rules/world/grid.ts';
import type { Tile } from '../../../rules/world/ground.ts';
import type { Season } from '../../../rules/world/seasons.ts';
import { flyingBird } from '../../art/iso/figures/animals.ts';
import { FIREFLY, LEAVES, PETALS } from '../../art/iso/sky/drift.ts';
import type { Picture } from '../../art/iso/sky/picture.ts';
import { GLINT, WAVELET } from '../../art/iso/sky/water.ts';
import { SNOWFLAKES } from '../../art/iso/sky/weather.ts';
import { boxAt, grown } from '../../iso/box.ts';
import { type Lattice, motesIn, share } from '../../iso/lattice.ts';
import { drawPicture, type Frame, pictureAt, type Shot } from './frame.ts';
import { isStormy, tintAt } from './look.ts';

/** Small things are no smaller than at this zoom, and no thicker on the screen. */
const LEAST_ZOOM = 0.8;

const RIPPLES: Lattice = { seed: 1, spacing: 74 };
const FIREFLIES: Lattice = { seed: 2, spacing: 150 };
const FLOCKS: Lattice = { seed: 3, spacing: 1100, wind: toIso({ x: 1.3, y: 0 }) };
const FLOCK_SIZE = { least: 2, most: 5 };

const FALLING: Partial<Record<Season, Lattice & { readonly loops: readonly (readonly Picture[])[] }>> = {
  spring: { seed: 4, spacing: 170, wind: { x: 30, y: 20 }, loops: PETALS },
  autumn: { seed: 5, spacing: 180, wind: { x: 36, y: 28 }, loops: LEAVES },
  winter: { seed: 6, spacing: 105, wind: { x: -10, y: 38 }, loops: SNOWFLAKES.map((flake) => [flake]) },
};

function thinned(lattice: Lattice, { look }: Shot): Lattice {
  return { ...lattice, spacing: lattice.spacing * Math.max(1, LEAST_ZOOM / look.zoom) };
}

function tileUnder({ atlas }: Frame, place: Point): Tile | undefined {
  const { x, y } = fromIso(place);
  return atlas.tileAt(Math.floor(x), Math.floor(y));
}

function isOpenWater(frame: Frame, { x, y }: Point): boolean {
  const isWater = (place: Point): boolean => {
    const tile = tileUnder(frame, place);
    return tile?.use === 'wild' && (tile.terrain === 'sea' || tile.terrain === 'river');
  };
  if (![-20, 20].every((side) => isWater({ x: x + side, y: y - 8 }) && isWater({ x: x + side, y: y + 10 })))
    return false;
  const ripple = boxAt({ x: x - 12, y: y - 4 }, { width: 24, height: 8 });
  return frame.scenery.inFrontOf(ripple, -Infinity, frame.look.zoom).length === 0;
}

export function drawRipples(frame: Frame): void {
  for (const { place, random } of motesIn(frame.lens.sight, thinned(RIPPLES, frame), 0)) {
    const glint = random.chance(400) && !isStormy(frame.look, place);
    const beat = (frame.seconds * (glint ? 1.1 : 0.45) + 9 * share(random)) % (glint ? 3 : 1.4);
    if (beat >= 1 || !isOpenWater(frame, place)) continue;
    drawPicture(frame, pictureAt(glint ? GLINT : WAVELET, beat), place, { glowing: glint, leastZoom: 0.5 });
  }
}

/** Petals, leaves or snow. */
export function drawFalling(frame: Shot): void {
  const { lens, look, seconds } = frame;
  const falling = FALLING[look.season];
  if (!falling) return;
  for (const { place, random } of motesIn(grown(lens.sight, 30), thinned(falling, frame), seconds)) {
    const own = 9 * share(random);
    const swayed = {
      x: place.x + 16 * Math.sin(seconds * 0.9 + own),
      y: place.y + 7 * Math.cos(seconds * 1.3 + own),
    };
    const finish = { leastZoom: LEAST_ZOOM, glowing: look.season === 'winter' };
    drawPicture(frame, pictureAt(random.pick(falling.loops), seconds * 0.5 + own), swayed, finish);
  }
}

export function drawFireflies(frame: Frame): void {
  const { lens, look, seconds } = frame;
  if (look.light.lamps < 1 || look.season === 'winter') return;
  for (const { place, random } of motesIn(lens.sight, thinned(FIREFLIES, frame), 0)) {
    const tile = tileUnder(frame, place);
    if (tile?.use !== 'wild' || tile.terrain === 'sea' || isStormy(look, place)) continue;
    for (let fly = look.season === 'summer' ? 3 : 1; fly > 0; fly--) {
      const own = 20 * share(random);
      const aloft = {
        x: place.x + 34 * Math.sin(seconds * 0.31 + own),
        y: place.y + 18 * Math.sin(seconds * 0.47 + own * 3),
      };
      const alpha = Math.min(1, 0.6 + Math.sin(seconds * 1.4 + own * 5));
      drawPicture(frame, FIREFLY, aloft, { alpha, glowing: true, leastZoom: LEAST_ZOOM });
    }
  }
}

/** Birds fly east in a V, by day and in fair weather. */
export function drawBirds({ painter, lens, look, seconds, sprites }: Shot): void {
  if (look.light.lamps === 1) return;
  for (const { place, random } of motesIn(grown(lens.sight, 160), FLOCKS, seconds)) {
    if (isStormy(look, place)) continue;
    const { moving, frameMs } = flyingBird(random.chance(600) ? 'crane' : 'magpie');
    for (let bird = random.between(FLOCK_SIZE.least, FLOCK_SIZE.most) - 1; bird >= 0; bird--) {
      const rank = Math.ceil(bird / 2);
      const behind = toIso({ x: -0.8 * rank, y: (bird % 2 === 0 ? 0.7 : -0.7) * rank });
      const drawing = pictureAt(moving, (1000 * seconds) / frameMs / moving.length + bird / 3);
      const stamp = sprites.posed(drawing, look.scale, { tint: tintAt(look, place), urgent: true });
      if (stamp)
        lens.stamp(painter, stamp, {
          x: place.x + behind.x,
          y: place.y + behind.y + 3 * Math.sin(seconds + bird),
        });
    }
  }
}
