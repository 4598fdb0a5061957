import { createRandom } from '../../../../rules/random.ts';
import { BASE_SIZES } from '../../../../rules/world/site.ts';
import { drawAwning, drawFlagpole } from '../buildings/banners.ts';
import { drawMasonry, panel } from '../buildings/faces.ts';
import { drawFence } from '../buildings/fences.ts';
import { drawShrub } from '../buildings/garden.ts';
import { drawLantern, STONE_LANTERN } from '../buildings/lanterns.ts';
import {
  BLUE,
  EARTH,
  GOLD,
  HALO,
  INK,
  JADE,
  PAPER,
  PINK,
  PLANK,
  RED,
  STONE,
  TILES,
  TIMBER,
  WHITE,
} from '../buildings/materials.ts';
import { cycle, model, SIDES, type Model } from '../buildings/model.ts';
import { drawSignboard, WORDS } from '../buildings/signs.ts';
import { oklch, shade, type Colour } from '../kit/colour.ts';
import { drawRoof } from '../kit/roof.ts';
import { ring, type Vector } from '../kit/space.ts';
import { drawFlowers, drawPatch, drawPaving, LAWNS, strewn, trodden } from './floors.ts';
import type { Layout, Placement } from './layout.ts';
import { HABITATS, type Habitat } from './habitats.ts';

export type ZooOwner = 'own' | 'player' | 'bot';

const SIZE = BASE_SIZES.zoo;
const GATE_X = 2.5;
const ENCLOSURE_SIDE = 1.6;

/** The middles of the enclosures, from the zoo's top corner. */
const ENCLOSURE_PLACES = [
  [1, 1],
  [3, 1],
  [1, 3],
] as const;

interface Livery {
  readonly tiles: Colour;
  readonly posts: Colour;
  readonly rails: Colour;
  readonly flag: Colour;
}

const LIVERIES: Record<ZooOwner, Livery> = {
  own: { tiles: oklch(0.8, 0.16, 80), posts: RED, rails: shade(RED, 0.06), flag: GOLD },
  player: { tiles: shade(BLUE, 0.04), posts: WHITE, rails: WHITE, flag: BLUE },
  bot: { tiles: TILES.celadon, posts: TIMBER, rails: shade(PLANK, -0.04), flag: JADE },
};

function gate(owner: ZooOwner): Model {
  const { tiles, posts, flag } = LIVERIES[owner];
  return model(`zoo-gate-${owner}`, (ground, season) => {
    const pen = ground.scaled(0.8);
    pen.shadow([0.15, 0, 0], [0.75, 0.3]);
    pen.glow([0, 0, 0.2], [1.5, 1.5, 0.5], HALO, 0.35);
    // The player's own gate flies two flags, so that more than colour tells it apart.
    if (owner === 'own') drawFlagpole(pen.moved(-0.85, 0), 1.75, flag);
    for (const side of SIDES) {
      drawMasonry(pen.moved(side * 0.48, 0), [0.2, 0.2, 0.16], STONE, STONE, 0.08);
      pen.cylinder([side * 0.48, 0, 0.16], 0.055, 0.85, posts);
    }
    pen.box([0, 0, 0.88], [1.16, 0.1, 0.14], JADE);
    drawRoof(pen.moved(0, 0, 1.1), {
      length: 1.5,
      width: 0.62,
      rise: 0.3,
      tiles,
      eaves: RED,
      gabled: true,
      snowy: season === 'winter',
    });
    drawSignboard(pen.moved(0, 0.3, 0.9).lit(), WORDS.zoo, 0.21);
    for (const side of SIDES) drawLantern(pen, [side * 0.66, 0.22, 0.82], 0.07, RED);
    if (owner !== 'bot') drawFlagpole(pen.moved(0.85, 0), 1.75, flag);
  });
}

function kiosk(owner: ZooOwner): Model {
  return model(`zoo-kiosk-${owner}`, (pen, season) => {
    const knot: Vector = [0.38, 0.2, 0.25];
    drawAwning(pen, [0.66, 0.46, 0.56], LIVERIES[owner].flag, WHITE, () => {
      pen.box([0, 0, 0], [0.56, 0.38, 0.55], PAPER);
      panel(pen.moved(0, 0.19).lit(GOLD), 0, 0.22, 0.4, 0.24, shade(INK, 0.15));
      pen.box([0, 0.23, 0.18], [0.5, 0.1, 0.03], PLANK);
    });
    ring([0.5, 0.1, 0.85], 0.1, 3, 3.9).forEach((balloon, index) => {
      pen.line([knot, balloon], WHITE, 0.5);
      pen.ball(balloon, [0.075, 0.075, 0.09], cycle([RED, GOLD, PINK], index));
    });
    drawShrub(pen.moved(0.25, 0.72).scaled(0.85), season);
  });
}

/** An enclosure's scenery and far fences, then its near fences: what is put in it goes between the two. */
function enclosure(habitat: Habitat, owner: ZooOwner, x: number, y: number): Placement[] {
  const { rails, flag } = LIVERIES[owner];
  const half = ENCLOSURE_SIDE / 2;
  const corner =
    (direction: 1 | -1): Model['draw'] =>
    (pen, season) => {
      drawFence(pen, [direction * -ENCLOSURE_SIDE, 0, 0], [0, 0, 0], season, rails, flag);
      drawFence(pen, [0, direction * -ENCLOSURE_SIDE, 0], [0, 0, 0], season, rails, flag);
    };
  const far = model(`enclosure-${habitat.name}-${owner}`, (pen, season) => {
    corner(-1)(pen.moved(-0.4, -0.4), season);
    habitat.drawScenery(pen.moved(0.4, 0.4), season);
  });
  const near = model(`enclosure-fence-${owner}`, (pen, season) => corner(1)(pen.moved(0.4, 0.4), season));
  return [
    [far, x - half / 2, y - half / 2, half],
    [near, x + half / 2, y + half / 2, half],
  ];
}

export function zooLayout(owner: ZooOwner, variant: number): Layout {
  const first = createRandom(variant).below(HABITATS.length);
  const enclosures = ENCLOSURE_PLACES.map(([x, y], index) => ({
    x,
    y,
    habitat: cycle(HABITATS, first + index),
  }));
  const floor = model(`zoo-floor-${first}`, (pen, season) => {
    const corner = pen.moved(-SIZE / 2, -SIZE / 2);
    drawPatch(pen, SIZE - 0.05, SIZE - 0.05, LAWNS[season]);
    drawFlowers(corner.moved(3.4, 3.2), strewn(1, 1.4, 9), season);
    drawPatch(corner.moved(2, 2), 3.7, 0.36, trodden(EARTH, season));
    drawPatch(corner.moved(2, 2), 0.36, 3.7, trodden(EARTH, season));
    drawPaving(corner.moved(GATE_X, 3), 0.9, 1.96, season, EARTH);
    for (const { x, y, habitat } of enclosures)
      drawPatch(
        corner.moved(x, y),
        ENCLOSURE_SIDE + 0.05,
        ENCLOSURE_SIDE + 0.05,
        trodden(habitat.ground, season),
      );
  });
  const { rails, flag } = LIVERIES[owner];
  const boundary = model(`zoo-boundary-${owner}`, (pen, season) => {
    drawFence(pen, [0.3, -1.7, 0], [0.3, 0.3, 0], season, rails, flag);
    drawFence(pen, [-0.4, 0.3, 0], [0.3, 0.3, 0], season, rails, flag);
  });
  return {
    floor,
    parts: [
      ...enclosures.flatMap(({ x, y, habitat }) => enclosure(habitat, owner, x, y)),
      [STONE_LANTERN, 2.05, 2.05, 0.2],
      [kiosk(owner), 3.4, 2.55, 0.7],
      [gate(owner), GATE_X, 3.8, 0.4],
      [boundary, 3.5, 3.5, 0.6],
    ],
  };
}
