import type { Species } from '../../../../../rules/zoo/kinds.ts';
import { BEAR, PANDA, POLAR_BEAR } from './bears.ts';
import { CRANE, DUCK, FLAMINGO, OWL, PEACOCK } from './birds.ts';
import { CAT, LION, TIGER } from './cats.ts';
import type { Kind } from './kind.ts';
import { DOG, PIG, RABBIT, SHEEP } from './meadow.ts';
import { CAMEL, ELEPHANT, GIRAFFE, ZEBRA } from './savanna.ts';
import { HIPPO, OTTER, PENGUIN, TURTLE } from './swimmers.ts';
import { DEER, FOX, MONKEY, RACCOON_DOG, SQUIRREL } from './woodland.ts';

export const KINDS: Readonly<Record<Species, Kind>> = {
  rabbit: RABBIT,
  dog: DOG,
  cat: CAT,
  pig: PIG,
  sheep: SHEEP,
  duck: DUCK,
  deer: DEER,
  squirrel: SQUIRREL,
  fox: FOX,
  raccoonDog: RACCOON_DOG,
  owl: OWL,
  bear: BEAR,
  tiger: TIGER,
  panda: PANDA,
  monkey: MONKEY,
  peacock: PEACOCK,
  zebra: ZEBRA,
  giraffe: GIRAFFE,
  elephant: ELEPHANT,
  lion: LION,
  camel: CAMEL,
  otter: OTTER,
  turtle: TURTLE,
  crane: CRANE,
  flamingo: FLAMINGO,
  hippo: HIPPO,
  penguin: PENGUIN,
  polarBear: POLAR_BEAR,
};
