import { describe, expect, it } from 'vitest';
import { LAND_KEYS } from '../../../../rules/combat/monster.ts';
import {
  BIOMES,
  CITY_STREET,
  EVENT_KINDS,
  LANDMARK_TYPES,
  SITE_TYPES,
  type Landmark,
} from '../../../../rules/world/site.ts';
import { trace, type Drawing } from '../kit/drawing.ts';
import { boundsOf, type Mark } from '../kit/marks.ts';
import { freePlotArt, siteArt, type SiteArt, type SiteLook } from './site-art.ts';

const CITIES = BIOMES.flatMap((biome, variant) =>
  [3000, 60_000, 900_000].map((population): SiteLook => ({ type: 'city', biome, population, variant })),
);

const OTHERS: SiteLook[] = [
  ...(['laboratory', 'dojo', 'quiz', 'duel'] as const).map((type) => ({ type })),
  ...[1, 2, 3, 4].map((strength) => ({ type: 'lair' as const, strength })),
  ...LAND_KEYS.slice(1).map((land) => ({ type: 'lair' as const, land })),
  ...LAND_KEYS.map((land) => ({ type: 'lair' as const, land, boss: true })),
  ...EVENT_KINDS.map((event) => ({ type: 'event' as const, event })),
  ...(['own', 'player', 'bot'] as const).map((owner) => ({ type: 'zoo' as const, owner })),
  ...[2, 3, 4, 5, 6, 7].map((level) => ({ type: 'zoo' as const, level })),
  { type: 'zoo' as const, halo: true },
  ...Object.entries(LANDMARK_TYPES).map(([landmark, type]) => ({ type, landmark: landmark as Landmark })),
].map((look) => ({ ...look, variant: 0 }));

function drawingsOf({ floor, pieces }: SiteArt): Drawing[] {
  return [floor, ...pieces].map(({ drawing }) => drawing);
}

function summaryOf(marks: readonly Mark[]): unknown {
  return [boundsOf(marks), marks.map(({ shape: { paint } }) => ('css' in paint ? paint.css : '')).join()];
}

function idsOf(look: SiteLook): string[] {
  return drawingsOf(siteArt(look, 'spring')).map(({ id }) => id);
}

describe("a site's art", () => {
  it('differs for every kind of site and of city', () => {
    const looks = [...CITIES, ...OTHERS];
    expect(new Set(looks.map((look) => idsOf(look).join())).size).toBe(looks.length);
  });

  it('has finite bounds, and draws the same under the same id', () => {
    const arts = [...[...CITIES, ...OTHERS].map((look) => siteArt(look, 'winter')), freePlotArt('winter')];
    const drawings = arts.flatMap(drawingsOf);
    const lastOfId = new Map(drawings.map((drawing) => [drawing.id, drawing]));
    for (const [id, last] of lastOfId) {
      const first = drawings.find((drawing) => drawing.id === id)!;
      const { marks } = trace(first);
      expect(Object.values(boundsOf(marks)).every(Number.isFinite), id).toBe(true);
      if (last !== first) expect(summaryOf(trace(last).marks), id).toEqual(summaryOf(marks));
    }
  });

  it('shines at night', () => {
    for (const look of OTHERS) {
      const marks = drawingsOf(siteArt(look, 'summer')).flatMap((drawing) => trace(drawing).marks);
      expect(
        marks.some(({ role }) => role === 'lit'),
        JSON.stringify(look),
      ).toBe(true);
    }
  });

  it("keeps a city's streets clear, and its pieces from back to front", () => {
    for (const look of CITIES) {
      const { pieces } = siteArt(look, 'spring');
      const inStreet = pieces.filter(({ x, y, size }) =>
        [x, y].some((middle) => Math.abs(middle - CITY_STREET - 0.5) < 0.5 + size / 2 - 1e-9),
      );
      expect(inStreet).toEqual([]);
      expect(
        pieces.every(
          ({ x, y }, index) => index === 0 || x + y >= pieces[index - 1]!.x + pieces[index - 1]!.y - 1e-9,
        ),
      ).toBe(true);
    }
  });

  it('comes from a bounded set of drawings, however many sites there are', () => {
    const idsUpTo = (count: number): Set<string> =>
      new Set(
        SITE_TYPES.flatMap((type) =>
          Array.from({ length: count }, (_, variant) => idsOf({ type, variant: variant * 7919 })).flat(),
        ),
      );
    expect(idsUpTo(300)).toEqual(idsUpTo(100));
  });

  it('gains a barrier when closed', () => {
    const open: SiteLook = { type: 'laboratory', variant: 0 };
    expect(idsOf({ ...open, closed: true })).toEqual([...idsOf(open), 'barrier/spring']);
  });
});
