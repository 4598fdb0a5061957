import { describe, expect, it } from 'vitest';
import { compileAnswers, type Match, matchOf, nextKey, readAttempt } from './matching.ts';
import type { AnswerLanguage } from './spelling.ts';

function match(language: AnswerLanguage, typed: string, answer: string): Match {
  return matchOf(compileAnswers([answer], language), readAttempt(typed, language));
}

describe('a Korean answer', () => {
  it.each([
    ['full', '잘자요', '잘 자요'],
    ['full', '안녕 하세요!', '안녕하세요'],
    ['full', '뭐예요', '뭐예요?'],
    ['full', 'ㄳ', 'ㄱㅅ'],
    ['partial', '달', '닭'],
    ['partial', '고', '과일'],
    ['partial', '갃', '각시'],
    ['partial', 'ㄱㆍ', '고'],
    ['none', 'ㄱ', '까치'],
    ['none', '집ㅇ', '집'],
    ['none', 'wlq', '집'],
    ['none', ' ?', '집'],
  ])('is a %s match when %j is typed for %s', (expected, typed, answer) => {
    expect(match('ko', typed, answer)).toBe(expected);
  });
});

describe('a meaning', () => {
  it.each([
    ['case', 'fr', 'CORÉE', 'Corée'],
    ['accents', 'fr', 'eleve', 'élève'],
    ['decomposed accents', 'fr', 'e\u0301te\u0301', 'été'],
    ['ligatures', 'fr', 'Œuf', 'oeuf'],
    ['printers’ ligatures', 'en', 'ﬁsh', 'fish'],
    ['full-width letters', 'en', 'ｃａｔ', 'cat'],
    ['a missing apostrophe', 'en', 'dont know', 'don’t know'],
    ['hyphens', 'fr', 'arc en ciel', 'arc-en-ciel'],
    ['a note left out', 'fr', 'riz', 'riz (cuit)'],
    ['a note typed', 'fr', 'riz (cuit)', 'riz (cuit)'],
    ['a note typed without its parentheses', 'fr', 'riz cuit', 'riz (cuit)'],
    ['a note in front', 'en', 'eat', '(to) eat'],
    ['an article added', 'fr', 'l’eau', 'eau'],
    ['a partitive added', 'fr', "de l'eau", 'eau'],
    ['another article', 'fr', 'une maison', 'la maison'],
    ['"to" added', 'en', 'to eat', 'eat'],
    ['"to" left out of "to be"', 'en', 'be high', 'to be high'],
  ] as const)('forgives %s', (_, language, typed, answer) => {
    expect(match(language, typed, answer)).toBe('full');
  });

  it.each([
    ['fr', 'thé'],
    ['fr', 'là'],
    ['fr', 'un'],
    ['fr', 'an'],
    ['fr', 'dû'],
    ['fr', 'être'],
    ['en', 'to be'],
    ['en', 'a'],
  ] as const)('that looks like an article is still a word: %s %s', (language, answer) => {
    const bare = answer.normalize('NFD').replace(/\p{M}/gu, '');
    for (const typed of [answer, `${answer} `, bare]) expect(match(language, typed, answer)).toBe('full');
  });

  it.each([
    ['fr', 'vert', 'thé vert'],
    ['fr', 'bas', 'là bas'],
    ['fr', 'là chat', 'chat'],
    ['fr', 'the chat', 'chat'],
    ['en', 'le cat', 'cat'],
    ['fr', 'pin', 'lapin'],
    ['fr', 'le ', 'chat'],
    ['fr', 'cuit', 'riz (cuit)'],
    ['fr', 'chta', 'chat'],
  ] as const)('in %s, is not %j for %s', (language, typed, answer) => {
    expect(match(language, typed, answer)).toBe('none');
  });
});

describe('the next key', () => {
  const egg = compileAnswers(['계란', '달걀'], 'ko');

  it.each([
    ['', 'ㄱ'],
    ['곌', 'ㅏ'],
    ['달', 'ㄱ'],
    ['계란', null],
    ['ㅋ', null],
  ])('after %j is %s', (typed, key) => {
    expect(nextKey(egg, readAttempt(typed, 'ko'))).toBe(key);
  });
});
