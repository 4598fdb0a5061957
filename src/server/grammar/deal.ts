import type { GrammarRoundRequest } from '../../api/grammar.ts';
import { GRAMMAR_POINTS } from '../../content/grammar/index.ts';
import type { GrammarPoint, GrammarSentence } from '../../content/grammar/point.ts';
import { DICTIONARY } from '../../content/words/dictionary.ts';
import { type DrillMaterial, drillQuestions } from '../../rules/grammar/drills.ts';
import type { DrillQuestion } from '../../rules/grammar/drills/question.ts';
import type { Question } from '../../rules/grammar/question.ts';
import { reviewQueueOf } from '../../rules/grammar/schedule.ts';
import { ROUNDS } from '../../rules/grammar/tuning.ts';
import type { Localized } from '../../rules/language.ts';
import { at, unique } from '../../rules/lists.ts';
import type { Random } from '../../rules/random.ts';
import { ApiError } from '../api-error.ts';
import type { Study } from './memories.ts';
import { pointOf } from './points.ts';

function partsOf({ ko }: GrammarSentence): { before: string; filling: string; after: string } {
  const [before = '', filling = '', after = ''] = ko.split(/[[\]]/);
  return { before, filling, after };
}

function patternsOf(points: readonly GrammarPoint[]): Localized {
  const patterns = GRAMMAR_POINTS.filter(({ id }) => points.some((point) => point.id === id)).map(
    ({ pattern }) => pattern,
  );
  return { fr: `${patterns.join(' ou ')}\u00a0?`, en: `${patterns.join(' or ')}?` };
}

/** A gap names its point, without the pattern that would answer it. Among rivals, it lists all their patterns. */
function askGap(point: GrammarPoint, sentence: GrammarSentence, rivals: readonly GrammarPoint[]): Question {
  const { before, filling, after } = partsOf(sentence);
  const { cue, fr, en, also = [] } = sentence;
  const task = rivals.length > 1 ? patternsOf(rivals) : point.name;
  return {
    prompt: {
      kind: 'gap',
      task,
      before,
      after,
      cues: cue.split(' ').filter(Boolean),
      translation: { fr, en },
    },
    pointId: point.id,
    answers: [filling, ...also],
    slips: [],
    explanation: point.explanation,
  };
}

/** Its words are given in dictionary form and alphabetical order, so that no synonym has to be guessed. */
function askSentence(point: GrammarPoint, sentence: GrammarSentence): Question {
  const { before, filling, after } = partsOf(sentence);
  const { cue, fr, en } = sentence;
  const korean = before + filling + after;
  const outside = [...korean.matchAll(/[\p{L}\p{N}][\p{L}\p{N},:]*(?<![,:])/gu)].filter(
    ({ index }) => index < before.length || index >= before.length + filling.length,
  );
  const words = outside.map(({ 0: text, index }) =>
    /\d/.test(text) ? text : (DICTIONARY.readingsAt(korean, index, en)[0]?.word.korean ?? text),
  );
  const cues = unique([...words, ...cue.split(' ').filter(Boolean)]).sort();
  const task = { fr: point.pattern, en: point.pattern };
  return {
    prompt: { kind: 'sentence', task, before: '', after: '', cues, translation: { fr, en } },
    pointId: point.id,
    answers: [korean],
    slips: [],
    sentence,
    explanation: point.explanation,
  };
}

function askDrill({ prompt, meaning, instruction, ...marking }: DrillQuestion): Question {
  return {
    prompt: { kind: 'drill', task: instruction, before: '', after: '', cues: [prompt], translation: meaning },
    pointId: null,
    ...marking,
  };
}

function contrastsMet({ contrasts = [] }: GrammarPoint, { memories }: Study): GrammarPoint[] {
  return contrasts.filter((id) => memories.has(id)).map(pointOf);
}

/** A contrast joins in once it has been met, or if it comes earlier in the course. */
function dealPractice(point: GrammarPoint, study: Study, random: Random): Question[] {
  const { gaps, contrasts, sentences } = ROUNDS.practice;
  const earlier = GRAMMAR_POINTS.slice(0, GRAMMAR_POINTS.indexOf(point));
  const others = unique([
    ...contrastsMet(point, study),
    ...earlier.filter(({ id }) => point.contrasts?.includes(id)),
  ]);
  const rivals = [point, ...others];
  const own = random.shuffle(point.sentences);
  const foreign = others.flatMap((other) =>
    other.sentences.map((sentence) => askGap(other, sentence, rivals)),
  );
  const mixed = [
    ...own.slice(sentences, sentences + gaps).map((sentence) => askGap(point, sentence, rivals)),
    ...random.shuffle(foreign).slice(0, contrasts),
  ];
  return [
    ...random.shuffle(mixed),
    ...own.slice(0, sentences).map((sentence) => askSentence(point, sentence)),
  ];
}

function dealReview(study: Study, random: Random): Question[] {
  const due = reviewQueueOf(study.memories, study).ready.slice(0, ROUNDS.review.points).map(pointOf);
  if (due.length === 0) throw new ApiError('nothing_to_review', 'No grammar point is due.');
  const questions = due.flatMap((point) => {
    const own = random.shuffle(point.sentences).slice(0, ROUNDS.review.questions);
    const rivals = [point, ...contrastsMet(point, study)];
    const gaps = own.map((sentence) => askGap(point, sentence, rivals));
    return study.memories.get(point.id)?.learned ? gaps.with(0, askSentence(point, at(own, 0))) : gaps;
  });
  return random.shuffle(questions);
}

export function dealQuestions(
  request: GrammarRoundRequest,
  study: Study,
  words: Pick<DrillMaterial, 'words' | 'builtIn'>,
  random: Random,
): Question[] {
  if (request.kind === 'review') return dealReview(study, random);
  if (request.kind === 'practice') return dealPractice(pointOf(request.pointId), study, random);
  const sentences = [...study.memories.keys()].flatMap((id) => pointOf(id).sentences);
  const material = { ...words, sentences, dictionary: DICTIONARY };
  return drillQuestions(request.drill, ROUNDS.drillQuestions, material, random).map(askDrill);
}
