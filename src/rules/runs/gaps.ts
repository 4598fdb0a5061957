// What a sentence with a gap needs from the analyser, which is too large for the way to the first block.
import { mainAnswerOf } from '../answers/grammar.ts';
import { type Analyser, createAnalyser, type Reading } from '../korean/analyse.ts';
import { ENDINGS } from '../korean/endings.ts';
import { type Form, type Inflectable, inflect, isExtension } from '../korean/inflect.ts';
import { type Morpheme, nameOfForm } from '../korean/morphemes.ts';
import { type Particle, PARTICLES, spellingsWith } from '../korean/particles.ts';
import { CONJUGATIONS, stemOf } from '../korean/stems.ts';
import { compareForms, type WrongForm } from '../korean/wrong-form.ts';
import type { Language } from '../language.ts';
import { at, unique } from '../lists.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { gappedExampleOf, type GappedExample, splitAtGap, translationOf } from '../words/examples.ts';
import { type Example, NO_DETAILS, type Word } from '../words/word.ts';
import type { Item } from './plan.ts';

/** In characters. A longer example would not fit on a block. */
const LONGEST = { korean: 45, translation: 130 };

type Headword = Pick<Word, 'korean' | 'koreanVariants' | 'partOfSpeech' | 'polite'>;

/** Every way in which a word in 다 could conjugate, for one whose polite form is not stored. */
function guessPrincipalParts(korean: string): Inflectable[] {
  const infinitives = CONJUGATIONS.flatMap(
    (conjugation) => stemOf(korean.slice(0, -1), conjugation, 'verb', true)?.infinitives[0] ?? [],
  );
  return unique(infinitives).flatMap((infinitive) =>
    ['verb', 'adjective'].map((partOfSpeech) => ({ korean, partOfSpeech, polite: `${infinitive}요` })),
  );
}

function principalPartsOf({ korean: cell, koreanVariants, partOfSpeech, polite }: Headword): Inflectable[] {
  const korean = mainAnswerOf(cell, 'ko');
  const asWritten = { korean, partOfSpeech, polite };
  const conjugates = partOfSpeech === 'verb' || partOfSpeech === 'adjective';
  if (polite !== null || (partOfSpeech !== null && !conjugates)) return [asWritten];
  // A player may have written a built-in verb as 먹어요. It then borrows 먹다 as a variant.
  const plain = [korean, ...(conjugates ? koreanVariants : [])].find((text) => /.다$/.test(text));
  const guesses = plain ? guessPrincipalParts(plain) : [];
  return conjugates && guesses.length > 0 ? guesses : [asWritten, ...guesses];
}

function findGap(example: Example, analyser: Analyser<Inflectable>): Example['gap'] {
  const { korean, fr, en } = example;
  if (korean.length > LONGEST.korean || Math.max(fr.length, en.length) > LONGEST.translation)
    return undefined;
  const tokens = analyser.analyseSentence(korean).filter(({ readings }) => readings.length > 0);
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (!first || !last) return undefined;
  const { word } = at(first.readings, 0);
  // A second use of the word would give the answer away.
  if (tokens.length !== word.korean.split(' ').length) return undefined;
  const end = last.start + last.text.length;
  const bare = word.polite === null ? korean.slice(0, end).indexOf(word.korean, first.start) : -1;
  return bare < 0 ? [first.start, end] : [bare, bare + word.korean.length];
}

/** A player's word, with a gap in the first example in which the analyser finds it. Built-in words come with theirs. */
export function withGap(word: Word): Word {
  if (word.examples.length === 0 || gappedExampleOf(word)) return word;
  const analyser = createAnalyser(principalPartsOf(word));
  for (const [index, example] of word.examples.entries()) {
    const gap = findGap(example, analyser);
    if (gap) return { ...word, examples: word.examples.with(index, { ...example, gap }) };
  }
  return word;
}

const analysers = new WeakMap<Item, Analyser<Inflectable>>();

/** It knows the item's word alone, so whatever it can read is a form of that word. */
function analyserOf(item: Item): Analyser<Inflectable> {
  const analyser = analysers.get(item) ?? createAnalyser(principalPartsOf(headwordOf(item)));
  analysers.set(item, analyser);
  return analyser;
}

function headwordOf({ gap, details = NO_DETAILS }: Item): Headword {
  return { ...details, korean: gap?.korean ?? '', koreanVariants: gap?.variants ?? [] };
}

function isForm(form: readonly Morpheme[]): form is Form {
  return form.length > 0 && form.every((part) => isExtension(part) || part in ENDINGS);
}

/** The same form in the other polite style: 합니다 for 해요, and back. A translation cannot tell them apart. */
function otherStylesOf(form: Form, example: GappedExample): Form[] {
  const stem = form.slice(0, -1);
  const isQuestion = /^[^.!]*\?/.test(splitAtGap(example).after);
  const formal = isQuestion ? 'formalQuestion' : 'formal';
  switch (form.at(-1)) {
    case 'polite':
      return [[...stem, formal], ...(/\blet[’']s\b/i.test(example.en) ? [[...stem, 'letUs'] as const] : [])];
    case 'request':
      return [[...stem, 'honorific', formal], ...(isQuestion ? [] : [[...stem, 'formalRequest'] as const])];
    case 'formal':
    case 'formalQuestion':
    case 'letUs':
      return [[...stem, 'polite']];
    case 'formalRequest':
      return [[...stem, 'request']];
    default:
      return [];
  }
}

/** The forms that fit the gap of a word that conjugates. */
function formsFitting({ word, form }: Reading<Inflectable>, example: GappedExample): Form[] {
  return word.polite !== null && isForm(form) ? [form, ...otherStylesOf(form, example)] : [];
}

/** The spaced word that the gap starts, in each spelling: 저는 and 전 for [저]는. */
function withParticles(analyser: Analyser<Inflectable>, example: GappedExample): string[] {
  const { filling, after } = splitAtGap(example);
  const whole = filling + (/^[가-힣]*/.exec(after)?.[0] ?? '');
  const [{ word, form } = { word: null, form: [] }] = analyser.analyse(whole);
  const [particle] = form;
  const hasOneParticle = word?.polite === null && form.length === 1 && particle && particle in PARTICLES;
  return [whole, ...(hasOneParticle ? spellingsWith(word.korean, particle as Particle) : [])];
}

function wantedReadingOf(item: Item): Reading<Inflectable> | undefined {
  return analyserOf(item).analyse(at(item.answers, 0))[0];
}

/** A variant's principal parts: those of a built-in word, or a guess where the spelling leaves no doubt. */
function variantsToInflect(
  korean: string,
  { partOfSpeech }: Inflectable,
  builtIn: readonly Word[],
): Inflectable[] {
  if (builtIn.length > 0) return builtIn.filter(({ polite }) => polite !== null);
  const guesses = /.다$/.test(korean) ? guessPrincipalParts(korean) : [];
  const fitting = guesses.filter((guess) => guess.partOfSpeech === partOfSpeech);
  return fitting.length === 1 ? fitting : [];
}

/**
 * Adds every other right filling to an item that has a gap, and its synonyms in the form that fits.
 * Every plan that deals one must go through this.
 */
export function completeGap(item: Item, language: Language, dictionary: Pick<Dictionary, 'sensesOf'>): Item {
  const example = item.details && gappedExampleOf(item.details);
  const wanted = item.gap && wantedReadingOf(item);
  if (!item.gap || !example || !wanted) return item;
  const forms = formsFitting(wanted, example);
  const inflected = (word: Inflectable): string[] => forms.flatMap((form) => inflect(word, form));
  const answers = [...item.answers, ...inflected(wanted.word), ...withParticles(analyserOf(item), example)];
  const synonyms: string[] = [];
  for (const variant of item.gap.variants) {
    const builtIn = dictionary.sensesOf(variant).filter(({ korean }) => korean === variant);
    if (wanted.form.length > 0)
      synonyms.push(...variantsToInflect(variant, wanted.word, builtIn).flatMap(inflected));
    // What is no headword is another spelling of this one, or the player's own alternative.
    else (builtIn.length > 0 ? synonyms : answers).push(variant);
  }
  const others = unique(synonyms).filter((synonym) => !answers.includes(synonym));
  // With no translation, nothing else would tell the tense.
  const [form] = translationOf(example, language) === '' ? forms : [];
  return {
    ...item,
    answers: unique(answers),
    ...(others.length > 0 && { synonyms: others }),
    ...(form && { prompt: `${item.prompt} · ${nameOfForm(form, language)}` }),
  };
}

/** A player's synonym is stored in one form, so it cannot fill a gap that asks for another. */
export function takesSynonyms({ gap, answers }: Item): boolean {
  return !gap || answers[0] === gap.korean;
}

/** For a text that did not fill an item's gap: null unless it is the right word all the same. */
export function wrongFormOf(item: Item, text: string): WrongForm | null {
  if (!item.gap) return null;
  const typed = text.normalize('NFC').replace(/\p{P}/gu, '').trim();
  const wanted = wantedReadingOf(item);
  return wanted ? compareForms(typed, analyserOf(item).analyse(typed), wanted) : null;
}
