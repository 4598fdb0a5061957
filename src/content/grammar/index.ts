import type { GrammarPoint } from './point.ts';
import { also } from './points/also.ts';
import { and } from './points/and.ts';
import { andWith } from './points/and-with.ts';
import { but } from './points/but.ts';
import { cannot } from './points/cannot.ts';
import { clock } from './points/clock.ts';
import { copula } from './points/copula.ts';
import { counters } from './points/counters.ts';
import { demonstratives } from './points/demonstratives.ts';
import { existence } from './points/existence.ts';
import { fromUntil } from './points/from-until.ts';
import { future } from './points/future.ts';
import { irregularEu } from './points/irregular-eu.ts';
import { longNegation } from './points/long-negation.ts';
import { means } from './points/means.ts';
import { negativeCopula } from './points/negative-copula.ts';
import { object } from './points/object.ts';
import { only } from './points/only.ts';
import { past } from './points/past.ts';
import { place } from './points/place.ts';
import { placeOfAction } from './points/place-of-action.ts';
import { position } from './points/position.ts';
import { possession } from './points/possession.ts';
import { present } from './points/present.ts';
import { recipient } from './points/recipient.ts';
import { request } from './points/request.ts';
import { shortNegation } from './points/short-negation.ts';
import { sinoNumbers } from './points/sino-numbers.ts';
import { subject } from './points/subject.ts';
import { topic } from './points/topic.ts';
import { want } from './points/want.ts';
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
  request,
  sinoNumbers,
  counters,
  clock,
  position,
  fromUntil,
  only,
  recipient,
  means,
  want,
  irregularEu,
  cannot,
  longNegation,
  and,
  but,
  future,
];
