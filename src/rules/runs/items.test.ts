import { describe, expect, it } from 'vitest';
import { planOf } from '../testing/plans.ts';
import { Table } from '../testing/table.ts';
import { NO_DETAILS, type Word } from '../words/word.ts';
import { chooseItems, type ChosenItems, type ItemRequest } from './items.ts';
import { LIMITS } from './tuning.ts';

function sense(id: string, korean: string, fr: string[], koreanVariants: string[] = []): Word {
  return { id, korean, koreanVariants, ...NO_DETAILS, meanings: { fr, en: [] } };
}

const moon = sense('moon', '달', ['lune']);
const egg = sense('egg', '계란', ['œuf'], ['달걀']);
const peach = sense('peach', '복숭아', ['pêche']);
const lexicon = [
  sense('month', '달', ['mois']),
  sense('fishing', '낚시', ['Pêche']),
  sense('sin', '죄', ['péché']),
];
const many = Array.from({ length: 200 }, (_, index) =>
  sense(`w${index}`, String.fromCharCode(0xac00 + index), [`mot ${index}`]),
);

function choose(request: Partial<ItemRequest>): ChosenItems {
  const usual = { seed: 1, mode: 'scribe', language: 'fr', source: 'deck', words: many, lexicon } as const;
  return chooseItems({ ...usual, knownIds: new Set(), ...request });
}

describe('a word’s item', () => {
  it('in Scribe, is the word as written, with its meaning to show', () => {
    expect(choose({ words: [egg] })).toMatchObject({
      items: [{ unit: 'word', wordId: 'egg', prompt: '계란', answers: ['계란'], meaning: 'œuf' }],
      studyWordIds: [],
    });
  });

  it('in Interpreter, accepts the polite form, and carries it for the card', () => {
    const eat = { ...sense('eat', '먹다', ['manger']), polite: '먹어요', pronunciation: '먹따' };
    expect(choose({ mode: 'interpreter', words: [eat] }).items).toMatchObject([
      { answers: ['먹다', '먹어요'], details: { polite: '먹어요', pronunciation: '먹따' }, studied: true },
    ]);
  });

  it('in Interpreter, accepts a variant, and takes a word with the same prompt, accents included, as a synonym', () => {
    expect(choose({ mode: 'interpreter', words: [egg, peach] }).items).toMatchObject([
      { prompt: 'œuf', answers: ['계란', '달걀'] },
      { prompt: 'pêche', answers: ['복숭아'], synonyms: ['낚시'] },
    ]);
  });

  it('in Translator, accepts the meanings of a homonym, its own first', () => {
    expect(choose({ mode: 'translator', words: [moon] }).items).toMatchObject([
      { wordId: 'moon', prompt: '달', answers: ['lune', 'mois'] },
    ]);
  });
});

describe('a recall run', () => {
  it('asks for known words and the next few, which are studied first', () => {
    const { items, studyWordIds } = choose({ mode: 'translator', knownIds: new Set(['w0', 'w99']) });
    expect(studyWordIds).toEqual(many.slice(1, 1 + LIMITS.newWords).map(({ id }) => id));
    expect(items.map(({ wordId }) => wordId).sort()).toEqual([...studyWordIds, 'w0', 'w99'].sort());
  });

  it('holds a limited number of words, the new ones among them', () => {
    const { items } = choose({ mode: 'translator', knownIds: new Set(many.slice(1).map(({ id }) => id)) });
    expect([items.length, items[0]?.wordId]).toEqual([LIMITS.words, 'w0']);
  });

  it('asks for a word in the other language if it has no meaning in the run’s', () => {
    const inFrench = choose({ mode: 'interpreter', language: 'fr' }).items;
    expect(inFrench).not.toEqual([]);
    expect(choose({ mode: 'interpreter', language: 'en' }).items).toEqual(
      inFrench.map((item) => ({ ...item, language: 'fr' })),
    );
  });

  it('leaves out words with no meaning that can be typed', () => {
    expect(choose({ mode: 'translator', words: [sense('what', '뭐', ['?'])] }).items).toEqual([]);
  });
});

describe('Scribe’s drills', () => {
  it('hold every key’s letter', () => {
    expect(new Set(choose({ source: 'jamo' }).items.map(({ prompt }) => prompt)).size).toBe(33);
  });

  it('take syllables from real words, each once', () => {
    const { items } = choose({ source: 'syllables', words: [moon, moon, egg] });
    expect(items.map(({ unit, prompt }) => `${unit} ${prompt}`).sort()).toEqual([
      'syllable 계',
      'syllable 달',
      'syllable 란',
    ]);
  });

  it('when mixed, open with letters, then let in syllables, then words', () => {
    const { cleared } = new Table(planOf(choose({ source: 'mixed' }).items)).clear(30);
    const unitsOf = (count: number): Set<string> => new Set(cleared.slice(0, count).map(({ unit }) => unit));
    expect([4, 10, 30].map((count) => [...unitsOf(count)])).toEqual([
      ['jamo'],
      ['jamo', 'syllable'],
      ['jamo', 'syllable', 'word'],
    ]);
  });
});
