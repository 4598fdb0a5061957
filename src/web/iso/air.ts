import { toIso } from '../../rules/world/grid.ts';
import type { Season } from '../../rules/world/seasons.ts';
import { flyingBird } from '../art/iso/figures/animals.ts';
import { LEAVES, PETALS } from '../art/iso/sky/drift.ts';
import type { Picture } from '../art/iso/sky/picture.ts';
import { SNOWFLAKES } from '../art/iso/sky/weather.ts';
import { grown } from './box.ts';
import { type Lattice, motesIn, share } from './lattice.ts';
import { isStormy, tintAt } from './look.ts';
import { drawPicture, pictureAt, type Shot } from './shot.ts';

/** Small things are no smaller than at this zoom, and no thicker on the screen. */
export const LEAST_ZOOM = 0.8;

const FLOCKS: Lattice = { seed: 3, spacing: 1100, wind: toIso({ x: 1.3, y: 0 }) };
const FLOCK_SIZE = { least: 2, most: 5 };

const FALLING: Partial<Record<Season, Lattice & { readonly loops: readonly (readonly Picture[])[] }>> = {
  spring: { seed: 4, spacing: 170, wind: { x: 30, y: 20 }, loops: PETALS },
  autumn: { seed: 5, spacing: 180, wind: { x: 36, y: 28 }, loops: LEAVES },
  winter: { seed: 6, spacing: 105, wind: { x: -10, y: 38 }, loops: SNOWFLAKES.map((flake) => [flake]) },
};

export function thinned(lattice: Lattice, { look }: Shot): Lattice {
  return { ...lattice, spacing: lattice.spacing * Math.max(1, LEAST_ZOOM / look.zoom) };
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
