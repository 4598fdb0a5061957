import type { Season } from '../../../../rules/world/seasons.ts';
import {
  isFacility,
  isHabitat,
  sizeOf,
  type Decoration,
  type Facility,
  type FixtureKind,
  type Habitat,
} from '../../../../rules/zoo/kinds.ts';
import { model, type Model } from '../buildings/model.ts';
import { shade } from '../kit/colour.ts';
import { drawPatch, LAWNS, pavedFloor } from '../sites/floors.ts';
import { artOf, inOnePiece, type Layout, type SiteArt } from '../sites/layout.ts';
import { drawBench, drawFountain, drawGardenLantern, drawJars, drawSwing } from './decorations/furniture.ts';
import { drawHaetae, drawStoneGrandfather, drawStonePagoda, drawTotems } from './decorations/guardians.ts';
import {
  drawBambooGrove,
  drawCherryTree,
  drawFlowerBed,
  drawLotusPond,
  drawPineTree,
} from './decorations/plantings.ts';
import { enclosure } from './enclosures/enclosure.ts';
import { ICE_FIELD } from './enclosures/ice.ts';
import { MEADOW } from './enclosures/meadow.ts';
import { WATERSIDE } from './enclosures/pond.ts';
import { SAVANNA } from './enclosures/savanna.ts';
import { WOODLAND } from './enclosures/woodland.ts';
import { drawLookout, drawNursery, drawShelter } from './facilities/lodges.ts';
import { drawGiftShop, drawSnackStall, drawTeaHouse } from './facilities/shops.ts';

const ENCLOSURES: Record<Habitat, Layout> = {
  meadow: enclosure('meadow', MEADOW),
  woodland: enclosure('woodland', WOODLAND),
  savanna: enclosure('savanna', SAVANNA),
  pond: enclosure('pond', WATERSIDE),
  ice: enclosure('ice', ICE_FIELD),
};

const DRAWINGS: Record<Decoration | Facility, Model['draw']> = {
  flowerBed: drawFlowerBed,
  bench: drawBench,
  lantern: drawGardenLantern,
  jars: drawJars,
  bamboo: drawBambooGrove,
  cherryTree: drawCherryTree,
  pineTree: drawPineTree,
  stoneGrandfather: drawStoneGrandfather,
  totems: drawTotems,
  swing: drawSwing,
  lotusPond: drawLotusPond,
  fountain: drawFountain,
  stonePagoda: drawStonePagoda,
  haetae: drawHaetae,
  snackStall: drawSnackStall,
  giftShop: drawGiftShop,
  shelter: drawShelter,
  teaHouse: drawTeaHouse,
  nursery: drawNursery,
  lookout: drawLookout,
};

/** Where grass is worn or mown around a decoration. */
function clearing(size: number): Model {
  return model(`zoo/clearing-${size}`, (pen, season) =>
    drawPatch(pen, size - 0.08, size - 0.08, shade(LAWNS[season], season === 'winter' ? -0.02 : 0.03)),
  );
}

/** In tiles from the fixture's top corner. Animals and visitors sort among its pieces by x + y. */
export function fixtureArt(kind: FixtureKind, season: Season): SiteArt {
  const size = sizeOf(kind);
  if (isHabitat(kind)) return artOf(ENCLOSURES[kind], size, season);
  const floor = isFacility(kind) ? pavedFloor(size) : clearing(size);
  return artOf(inOnePiece(size, floor, model(`zoo/${kind}`, DRAWINGS[kind])), size, season);
}
