import type { GrammarPoint } from './point.ts';
import { ability } from './points/ability.ts';
import { adjectiveModifier } from './points/adjective-modifier.ts';
import { adverb } from './points/adverb.ts';
import { also } from './points/also.ts';
import { and } from './points/and.ts';
import { andWith } from './points/and-with.ts';
import { attempt } from './points/attempt.ts';
import { background } from './points/background.ts';
import { because } from './points/because.ts';
import { become } from './points/become.ts';
import { beforeAfter } from './points/before-after.ts';
import { but } from './points/but.ts';
import { cannot } from './points/cannot.ts';
import { casual } from './points/casual.ts';
import { cause } from './points/cause.ts';
import { clock } from './points/clock.ts';
import { comparison } from './points/comparison.ts';
import { concession } from './points/concession.ts';
import { condition } from './points/condition.ts';
import { conjecture } from './points/conjecture.ts';
import { copula } from './points/copula.ts';
import { counters } from './points/counters.ts';
import { decision } from './points/decision.ts';
import { demonstratives } from './points/demonstratives.ts';
import { during } from './points/during.ts';
import { every } from './points/every.ts';
import { existence } from './points/existence.ts';
import { experience } from './points/experience.ts';
import { favour } from './points/favour.ts';
import { formal } from './points/formal.ts';
import { formalRequests } from './points/formal-requests.ts';
import { fromUntil } from './points/from-until.ts';
import { future } from './points/future.ts';
import { honorific } from './points/honorific.ts';
import { honorificWords } from './points/honorific-words.ts';
import { immediately } from './points/immediately.ts';
import { intention } from './points/intention.ts';
import { interruption } from './points/interruption.ts';
import { irregularB } from './points/irregular-b.ts';
import { irregularD } from './points/irregular-d.ts';
import { irregularEu } from './points/irregular-eu.ts';
import { irregularHS } from './points/irregular-h-s.ts';
import { irregularL } from './points/irregular-l.ts';
import { irregularReu } from './points/irregular-reu.ts';
import { knowHow } from './points/know-how.ts';
import { longNegation } from './points/long-negation.ts';
import { means } from './points/means.ts';
import { negativeCopula } from './points/negative-copula.ts';
import { nominal } from './points/nominal.ts';
import { nothingBut } from './points/nothing-but.ts';
import { object } from './points/object.ts';
import { obligation } from './points/obligation.ts';
import { only } from './points/only.ts';
import { or } from './points/or.ts';
import { outcome } from './points/outcome.ts';
import { past } from './points/past.ts';
import { permission } from './points/permission.ts';
import { place } from './points/place.ts';
import { placeOfAction } from './points/place-of-action.ts';
import { plainStyle } from './points/plain-style.ts';
import { position } from './points/position.ts';
import { possession } from './points/possession.ts';
import { preference } from './points/preference.ts';
import { present } from './points/present.ts';
import { progressive } from './points/progressive.ts';
import { prohibition } from './points/prohibition.ts';
import { promise } from './points/promise.ts';
import { purpose } from './points/purpose.ts';
import { reactions } from './points/reactions.ts';
import { reason } from './points/reason.ts';
import { recipient } from './points/recipient.ts';
import { reportedSpeech } from './points/reported-speech.ts';
import { request } from './points/request.ts';
import { resultingState } from './points/resulting-state.ts';
import { sequence } from './points/sequence.ts';
import { shortNegation } from './points/short-negation.ts';
import { simultaneous } from './points/simultaneous.ts';
import { sinoNumbers } from './points/sino-numbers.ts';
import { subject } from './points/subject.ts';
import { suggestion } from './points/suggestion.ts';
import { tensedModifier } from './points/tensed-modifier.ts';
import { timeClause } from './points/time-clause.ts';
import { topic } from './points/topic.ts';
import { verbModifier } from './points/verb-modifier.ts';
import { want } from './points/want.ts';
import { when } from './points/when.ts';
import { will } from './points/will.ts';
import { wish } from './points/wish.ts';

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
  irregularB,
  formal,
  prohibition,
  progressive,
  irregularD,
  suggestion,
  reason,
  sequence,
  favour,
  ability,
  purpose,
  irregularL,
  honorific,
  honorificWords,
  comparison,
  irregularReu,
  condition,
  obligation,
  permission,
  attempt,
  because,
  intention,
  beforeAfter,
  or,
  adjectiveModifier,
  verbModifier,
  tensedModifier,
  irregularHS,
  timeClause,
  promise,
  preference,
  simultaneous,
  background,
  experience,
  conjecture,
  will,
  reactions,
  nominal,
  adverb,
  casual,
  nothingBut,
  become,
  cause,
  decision,
  during,
  every,
  formalRequests,
  knowHow,
  concession,
  outcome,
  interruption,
  immediately,
  plainStyle,
  reportedSpeech,
  resultingState,
  wish,
];
