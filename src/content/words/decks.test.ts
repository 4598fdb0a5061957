import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { LANGUAGES, type Language } from '../../rules/language.ts';
import { LEVELS } from '../../rules/words/word.ts';
import { PARTS_OF_SPEECH, type WordEntry } from './deck.ts';
import { BUILT_IN_DECKS, toWord } from './index.ts';

const MAX_PROMPT_LENGTH = 20;
const MAX_NOTE_LENGTH = 24;
const MAX_ANSWER_LENGTH = 40;
const MAX_KOREAN_LENGTH = 12;

const ARTICLES: Record<Language, RegExp> = {
  fr: /^((le|la|les|un|une|des|du) |l’)/i,
  en: /^(a|an|the) /i,
};

/** Phrases whose article is part of the meaning. */
const SET_PHRASES: Record<Language, RegExp> = {
  fr: /^(du (coup|moins|tout)$|des fois$|l’une? |les uns |la plupart|le (plus|meilleur)\b|une? (\(|(petit )?peu|fois|instant|jour|de ces jours|semaine|ou deux))/,
  en: /^(a (lot|little|bit|few|while|moment|number of)|the (most|best|reason is))\b/,
};

const entries = BUILT_IN_DECKS.flatMap((deck) => deck.words);

const withoutNote = (answer: string) => answer.replace(/ \(.*\)$/, '');
const noteOf = (answer: string) => /\((.*)\)$/.exec(answer)?.[1] ?? '';
const duplicates = (values: readonly string[]) =>
  [...values].sort().filter((value, index, sorted) => sorted[index - 1] === value);

/** Two answers that fold alike are one answer to the player. */
const fold = (answer: string) =>
  withoutNote(answer)
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .normalize('NFD')
    .replace(/[\p{M}’]/gu, '');

// Precomposed syllables only, which is NFC.
const korean = z
  .string()
  .max(MAX_KOREAN_LENGTH)
  .regex(/^[가-힣]+( [가-힣]+)*$/);

function meanings(language: Language) {
  const phrase = String.raw`[\p{Script=Latin}\d’-]+(,? [\p{Script=Latin}\d’-]+)*`;
  const answer = z
    .string()
    .refine(
      (text) => !ARTICLES[language].test(text) || SET_PHRASES[language].test(text),
      'starts with an article',
    );
  const prompt = answer
    .regex(new RegExp(String.raw`^${phrase}( \(${phrase}\))?$`, 'u'))
    .refine((text) => withoutNote(text).length <= MAX_PROMPT_LENGTH, 'the prompt is too long')
    .refine((text) => noteOf(text).length <= MAX_NOTE_LENGTH, 'the note is too long');
  const other = answer.max(MAX_ANSWER_LENGTH).regex(new RegExp(`^${phrase}$`, 'u'));
  return z
    .tuple([prompt], other)
    .refine((list) => duplicates(list.map(fold)).length === 0, 'repeats an answer');
}

const wordSchema = z
  .strictObject({
    id: z.string().regex(/^[a-z0-9]{6}$/),
    ko: korean,
    pos: z.enum(PARTS_OF_SPEECH),
    level: z.enum(LEVELS).optional(),
    fr: meanings('fr'),
    en: meanings('en'),
    also: z.array(korean).min(1).optional(),
    polite: korean.endsWith('요').optional(),
    say: korean.optional(),
    sayPolite: korean.optional(),
    ex: z.tuple([z.string(), z.string(), z.string()]).optional(),
  })
  .refine(
    ({ pos, polite }) => (pos === 'verb' || pos === 'adjective') === (polite !== undefined),
    'verbs and adjectives have a polite form, and no other word has',
  )
  .refine(({ polite, sayPolite }) => polite ?? !sayPolite, 'pronounces a polite form that it lacks')
  .refine(({ ko, polite = [], also = [] }) => {
    const answers = [ko, polite, also].flat();
    return duplicates(answers.map((text) => text.replaceAll(' ', ''))).length === 0;
  }, 'repeats a Korean answer');

const deckSchema = z.strictObject({
  id: z.string().regex(/^[a-z]+(-[a-z]+)*(-\d)?$/),
  name: z.record(z.enum(LANGUAGES), z.string().min(1).max(30)),
  koreanName: korean,
  words: z.array(z.unknown()).min(20),
});

function problems(schema: z.ZodType, value: unknown, label: string): string[] {
  return (
    schema
      .safeParse(value)
      .error?.issues.map(({ path, message }) => `${label} ${path.join('.')}: ${message}`) ?? []
  );
}

const accepts = (entry: WordEntry, other: WordEntry) => entry.also?.includes(other.ko) ?? false;

describe('the built-in decks', () => {
  it('are well formed', () => {
    expect(BUILT_IN_DECKS.flatMap((deck) => problems(deckSchema, deck, deck.id))).toEqual([]);
  });

  it('hold well-formed words', () => {
    expect(entries.flatMap((entry) => problems(wordSchema, entry, entry.ko))).toEqual([]);
  });

  it('never use an id twice', () => {
    expect(duplicates(BUILT_IN_DECKS.map((deck) => deck.id))).toEqual([]);
    expect(duplicates(entries.map((entry) => entry.id))).toEqual([]);
  });

  it.each(LANGUAGES)('have names of their own in %s', (language) => {
    expect(duplicates(BUILT_IN_DECKS.map((deck) => deck.name[language]))).toEqual([]);
  });

  it.each(LANGUAGES)('never enter a sense twice in %s', (language) => {
    expect(duplicates(entries.map((entry) => `${entry.ko} ${entry[language][0]}`))).toEqual([]);
  });

  it.each(LANGUAGES)('share a prompt in %s only between words that accept each other', (language) => {
    const clashes = entries.flatMap((entry, index) =>
      entries
        .slice(index + 1)
        .filter((other) => other[language][0] === entry[language][0])
        .filter((other) => !accepts(entry, other) || !accepts(other, entry))
        .map((other) => `${entry.ko} and ${other.ko}: ${entry[language][0]}`),
    );
    expect(clashes).toEqual([]);
  });
});

describe('toWord', () => {
  const egg: WordEntry = { id: 'abc123', ko: '계란', pos: 'noun', fr: ['œuf'], en: ['egg', 'eggs'] };

  it('keeps every answer, the prompt first', () => {
    expect(toWord({ ...egg, also: ['달걀'] })).toMatchObject({
      id: 'abc123',
      korean: '계란',
      koreanVariants: ['달걀'],
      meanings: { fr: ['œuf'], en: ['egg', 'eggs'] },
    });
  });

  it('gives no variants to an entry that lists none', () => {
    expect(toWord(egg).koreanVariants).toEqual([]);
  });
});
