import type { GrammarPoint } from './point.ts';
import { also } from './points/also.ts';
import { andWith } from './points/and-with.ts';
import { copula } from './points/copula.ts';
import { demonstratives } from './points/demonstratives.ts';
import { existence } from './points/existence.ts';
import { negativeCopula } from './points/negative-copula.ts';
import { object } from './points/object.ts';
import { past } from './points/past.ts';
import { place } from './points/place.ts';
import { placeOfAction } from './points/place-of-action.ts';
import { possession } from './points/possession.ts';
import { present } from './points/present.ts';
import { shortNegation } from './points/short-negation.ts';
import { subject } from './points/subject.ts';
import { topic } from './points/topic.ts';
import { when } from './points/when.ts';

/** In teaching order. */
export const GRAMMAR_POINTS: readonly GrammarPoint[] = [
  copula,
  topic,
  present,
  object,
  subject,
  existence,
  negativeCopula,
  possession,
  demonstratives,
  place,
  placeOfAction,
  also,
  andWith,
  past,
  when,
  shortNegation,
];
