import type { ReactElement } from 'react';
import { LAND_KEYS } from '../../rules/combat/monster.ts';
import type { Season } from '../../rules/world/seasons.ts';
import { BIOMES, EVENT_KINDS, LANDMARK_TYPES, SITE_TYPES } from '../../rules/world/site.ts';
import { COATS, DECORATIONS, FACILITIES, HABITATS, SPECIES } from '../../rules/zoo/kinds.ts';
import { MAX_LEVEL } from '../../rules/zoo/levels.ts';
import { bakeSprites } from '../art/effects/sprites.ts';
import { inSeason, type Model } from '../art/iso/buildings/model.ts';
import { boat, BOATS } from '../art/iso/figures/boats.ts';
import { townsperson } from '../art/iso/figures/people.ts';
import { vehicle, VEHICLES } from '../art/iso/figures/vehicles.ts';
import type { Drawing, Piece } from '../art/iso/kit/drawing.ts';
import { bridgeDrawing } from '../art/iso/land/scatter/bridge-art.ts';
import { Portrait } from '../art/iso/portrait.tsx';
import { freePlotArt, siteArt, type SiteLook } from '../art/iso/sites/site-art.ts';
import { bakePicture, type Picture } from '../art/iso/sky/picture.ts';
import { footprint, speechBubble, verdict } from '../art/iso/sky/zoo-moods.ts';
import { AnimalPortrait } from '../art/iso/species/animal-portrait.tsx';
import { FixturePortrait } from '../art/iso/zoo/fixture-portrait.tsx';
import { groundsArt } from '../art/iso/zoo/grounds-art.ts';
import { type Exhibit, keysOf } from './exhibit.ts';

const SIZE = 140;
const ART = import.meta.glob<object>(['../art/iso/**/*.ts', '!**/*.test.ts'], { eager: true });
const LEVELS = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);

function canvas(element: HTMLCanvasElement): ReactElement {
  return <div ref={(parent) => parent?.replaceChildren(element)} />;
}

/** Every drawing, model and picture in a value, however deep. Of a table by season, only this season's. */
function find(value: unknown, season: Season): Exhibit[] {
  if (typeof value !== 'object' || value === null) return [];
  if ('id' in value && 'draw' in value) {
    const model = value as Model;
    return [[model.id, <Portrait drawing={inSeason(model, season)} size={SIZE} />]];
  }
  if ('id' in value && 'paint' in value) {
    const picture = value as Picture;
    return [[picture.id, canvas(bakePicture(picture, SIZE / Math.max(picture.width, picture.height)))]];
  }
  const inner = season in value ? [(value as Record<Season, unknown>)[season]] : Object.values(value);
  return inner.flatMap((part) => find(part, season));
}

/** Whatever the files of a folder export, and `made`: what its functions make. */
function folder(name: string, season: Season, made: unknown[] = []): Exhibit[] {
  const modules = Object.entries(ART).filter(([path]) => path.startsWith(`../art/iso/${name}/`));
  return [...new Map(find([modules, made], season))];
}

function assembled(id: string, pieces: readonly Piece[]): Exhibit {
  const draw: Drawing['draw'] = (pen) => pieces.forEach(({ drawing, x, y }) => drawing.draw(pen.moved(x, y)));
  return [id, <Portrait drawing={{ id, draw }} size={2 * SIZE} />];
}

const SITES: Omit<SiteLook, 'variant'>[] = [
  ...SITE_TYPES.map((type) => ({ type })),
  ...BIOMES.flatMap((biome) =>
    [3000, 60_000, 900_000].map((population) => ({ type: 'city' as const, biome, population })),
  ),
  ...EVENT_KINDS.map((event) => ({ type: 'event' as const, event })),
  ...[2, 3, 4].map((strength) => ({ type: 'lair' as const, strength })),
  ...LAND_KEYS.slice(1).map((land) => ({ type: 'lair' as const, land })),
  ...LAND_KEYS.map((land) => ({ type: 'lair' as const, land, boss: true })),
  ...LEVELS.map((level) => ({ type: 'zoo' as const, level })),
  ...keysOf(LANDMARK_TYPES).map((landmark) => ({ type: LANDMARK_TYPES[landmark], landmark })),
];

/** The art that is painted on a canvas. */
export const SPRITES: Record<string, (season: Season) => Exhibit[]> = {
  animals: () =>
    SPECIES.flatMap((species) =>
      COATS.map((coat): Exhibit => [
        `${species} ${coat}`,
        <AnimalPortrait species={species} coat={coat} size={SIZE} />,
      ]),
    ),
  zoo: (season) =>
    [...HABITATS, ...FACILITIES, ...DECORATIONS].map((kind) => [
      kind,
      <FixturePortrait kind={kind} season={season} size={SIZE} />,
    ]),
  sites: (season) => [
    ...[
      ...SITES.map(
        (look) => [Object.values(look).join(' '), siteArt({ ...look, variant: 0 }, season)] as const,
      ),
      ['free plot', freePlotArt(season)] as const,
    ].map(([name, { floor, pieces }]) => assembled(name, [floor, ...pieces])),
    ...LEVELS.map((level) => {
      const { floors, pieces } = groundsArt(level, season);
      return assembled(`zoo grounds ${level}`, [...floors, ...pieces]);
    }),
  ],
  buildings: (season) => folder('buildings', season),
  land: (season) =>
    folder(
      'land',
      season,
      (['wood', 'stone'] as const).map((material) =>
        bridgeDrawing({ axis: 'x', span: 2, material }, 'deck', season === 'winter'),
      ),
    ),
  figures: (season) => {
    const conditions = { storm: false, winter: season === 'winter', night: false };
    // Seeds pick the role and the outfit. This many meet them all.
    const people = BIOMES.flatMap((biome) =>
      Array.from({ length: 200 }, (_, seed) => townsperson(biome, seed, conditions).moving[0]),
    );
    return folder('figures', season, [
      VEHICLES.map((kind) => vehicle(kind, false)),
      BOATS.map((kind) => boat(kind, false)),
      people,
    ]);
  },
  sky: (season) =>
    folder('sky', season, [
      speechBubble('안녕'),
      [true, false].map((fits) => [footprint(2, fits), verdict(fits)]),
    ]),
  particles: () => bakeSprites().map((sprite, index) => [`particle ${index}`, canvas(sprite)]),
};
