import type { Morpheme } from '../../korean/morphemes.ts';
import { type Particle, PARTICLES } from '../../korean/particles.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import type { Word } from '../../words/word.ts';

export type Lexicon = Pick<Dictionary, 'readingsOf' | 'readingsAt'>;

/** A spaced word of a model sentence, with its likeliest reading. */
export interface Token {
  readonly text: string;
  /** The punctuation that follows it. */
  readonly stop: string;
  /** It is part of what the sentence teaches. */
  readonly inGap: boolean;
  readonly word: Word | null;
  readonly form: readonly Morpheme[];
}

/** One list of tokens for each sentence of a text whose gap is in square brackets. */
export function tokenise(ko: string, translation: string, lexicon: Lexicon): Token[][] {
  const plain = ko.replace(/[[\]]/g, '');
  const [opens, closes] = [ko.indexOf('['), ko.lastIndexOf(']') - 1];
  const sentences: Token[][] = [];
  let current: Token[] = [];
  for (const { 0: spaced, index } of plain.matchAll(/\S+/g)) {
    const text = spaced.replace(/[.,?!…]+$/, '');
    const stop = spaced.slice(text.length);
    const [reading] = lexicon.readingsAt(plain, index + text.length - 1, translation);
    const inGap = index >= opens && index < closes;
    current.push({ text, stop, inGap, word: reading?.word ?? null, form: reading?.form ?? [] });
    if (!/[.?!]/.test(stop)) continue;
    sentences.push(current);
    current = [];
  }
  return current.length > 0 ? [...sentences, current] : sentences;
}

export function isPredicate({ word, form }: Token): boolean {
  return word?.partOfSpeech === 'verb' || word?.partOfSpeech === 'adjective' || form.includes('copula');
}

export function isNominal(token: Token | undefined): boolean {
  return ['noun', 'pronoun'].includes(token?.word?.partOfSpeech ?? '');
}

export function particlesOf({ form }: Token): Particle[] {
  return form.filter((part): part is Particle => part in PARTICLES);
}

/** Whether all from the first verb or adjective on is one conjugated form, such as 먹고 싶어요. */
export function isOneClause(tokens: readonly Token[], lexicon: Lexicon): boolean {
  const predicate = tokens.slice(tokens.findIndex(isPredicate)).map(({ text }) => text);
  return predicate.length === 1 || lexicon.readingsOf(predicate.join(' ')).length > 0;
}
