import type { Template } from '../../../rules/quests/daily.ts';
import * as town from './around-town.ts';
import * as errands from './errands.ts';
import * as figures from './figures.ts';
import { monsterHunt } from './hunts.ts';

/** From the easiest. Model-written. */
export const TEMPLATES: readonly Template[] = [
  errands.oneThing,
  town.whereIs,
  errands.twoThings,
  figures.doorCode,
  errands.missingThing,
  town.stray,
  town.ache,
  town.goThere,
  figures.weekday,
  errands.notThat,
  figures.doorNumber,
  figures.price,
  errands.howMany,
  figures.meeting,
  town.hidingPlace,
  errands.shoppingList,
  figures.total,
  figures.openingHours,
  errands.craving,
  figures.bill,
  errands.theRest,
  town.whatFor,
  town.favouriteColour,
  errands.itDepends,
  errands.eachOne,
  town.round,
  figures.earlyOrLate,
  figures.discount,
  monsterHunt,
];
