import type { LandKey } from '../../../../rules/combat/monster.ts';
import { BASE_SIZES } from '../../../../rules/world/site.ts';
import { drawBanner } from '../buildings/banners.ts';
import { arc, panel, upright } from '../buildings/faces.ts';
import { drawRock } from '../buildings/garden.ts';
import { sagging } from '../buildings/lanterns.ts';
import { GOLD, INK, PAPER, RED, STRAW, underSky, WHITE } from '../buildings/materials.ts';
import { cycle, model } from '../buildings/model.ts';
import { shade } from '../kit/colour.ts';
import type { Pen } from '../kit/pen.ts';
import { SIDES, type Vector } from '../kit/space.ts';
import { type Cave, LAND_CAVES, MARSH_CAVES } from './caves.ts';
import { drawPatch, trodden } from './floors.ts';
import { inOnePiece, type Layout } from './layout.ts';

/** The cave's dark mouth with two eyes in it, under a straw rope that keeps spirits in. */
function drawMouth(face: Pen, { rock, light, menace }: Cave): void {
  const opening = (size: number): Vector[] =>
    (
      [
        [-0.5, 0],
        [-0.52, 0.35],
        [-0.34, 0.72],
        [0, 0.86],
        [0.36, 0.7],
        [0.52, 0.3],
        [0.48, 0],
      ] as const
    ).map(([x, z]) => [x * size, 0, z * size]);
  face.polygon(opening(1.18), shade(rock, 0.04));
  face
    .lit()
    .polygon(
      opening(1),
      face.gradient([0, 0, 0.6], [0, 0, -0.1], shade(INK, -0.08), INK, shade(light, -0.3)),
    );
  for (const side of SIDES) {
    const eye: Vector[] =
      menace === 0
        ? arc(side * 0.14, 0.33, 0.075)
        : [
            [side * 0.05, 0, 0.32],
            [side * 0.26, 0, 0.45],
            [side * 0.24, 0, 0.31],
            [side * 0.14, 0, 0.27],
          ];
    face.lit().polygon(eye, shade(light, 0.06));
    face.line(upright(side * 0.15, 0, 0.3, 0.35), INK, 1.6);
    if (menace > 1)
      face.polygon(
        [
          [side * 0.22, 0, 0.77],
          [side * 0.4, 0, 0.62],
          [side * 0.32, 0, 0.4],
        ],
        PAPER,
      );
  }
  const rope = sagging([-0.56, 0, 0.84], [0.56, 0, 0.84], 6);
  rope
    .slice(1, -1)
    .forEach(([x, , z], index) => panel(face, x, z - 0.14, 0.05, 0.14, cycle([WHITE, RED], index)));
  face.line(rope, STRAW, 2.2);
  face.glow([0, 0.2, 0.25], 0.95, light, 0.35);
}

/** Horns over the mouth and two war banners. */
function drawBossSigns(pen: Pen): void {
  for (const side of SIDES) {
    const horn = (
      [
        [0.25, 1],
        [0.5, 1.25],
        [0.5, 1.75],
        [0.75, 1.2],
        [0.5, 0.85],
      ] as const
    ).map(([x, z]): Vector => [side * x, 0.25, z]);
    pen.lit().polygon(horn, shade(GOLD, side < 0 ? 0 : -0.1));
    drawBanner(pen.moved(side * 1.5, 0.3), 1.9, RED);
  }
}

export interface LairLook {
  readonly land?: LandKey | undefined;
  /** In the marsh, from 1 for a pond's grotto to 4 for a fiery cave. */
  readonly strength?: number | undefined;
  readonly boss?: boolean | undefined;
}

export function lairLayout({ land = 'marsh', strength = 1, boss = false }: LairLook): Layout {
  // The marsh's boss lives in its bog, whatever the strength of the place.
  const rank = boss ? 1 : strength - 1;
  const [name, den] =
    land === 'marsh' ? [`marsh-${rank}`, cycle(MARSH_CAVES, rank)] : [land, LAND_CAVES[land]];
  const floor = model(`lair-floor-${name}`, (pen, season) =>
    drawPatch(pen, 2.85, 2.85, trodden(den.ground, season)),
  );
  const cave = model(`lair-${name}${boss ? '-boss' : ''}`, (pen, season) => {
    const front = pen.squareOn();
    const rock = (x: number, y: number, radius: number, share: number): void =>
      drawRock(front, [x, y, 0], radius, den.height * share, den.rock, underSky(den.cap, season));
    front.shadow([0.2, -0.4, 0], [1.4, 0.9]);
    rock(0.65, -0.8, 0.55, 0.74);
    rock(0, -0.7, 0.9, 1);
    rock(-0.85, -0.35, 0.55, 0.58);
    rock(0.95, -0.25, 0.5, 0.46);
    rock(0, -0.25, 0.68, 0.72);
    drawMouth(front.moved(0, 0.25).scaled(0.85 + den.menace * 0.08), den);
    rock(-0.68, 0.2, 0.27, 0.26);
    rock(0.7, 0.22, 0.24, 0.2);
    rock(1.5, -0.05, 0.2, 0.14);
    den.drawSurroundings(front, season);
    if (boss) drawBossSigns(front);
  });
  return inOnePiece(BASE_SIZES.lair, floor, cave);
}
