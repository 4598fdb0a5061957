import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Ending, ENDINGS, type Extension, EXTENSIONS } from '../../rules/korean/endings.ts';
import { conjugationOf, inflect } from '../../rules/korean/inflect.ts';
import { finalOf } from '../../rules/korean/jamo.ts';
import { type Particle, PARTICLES, spellingsWith } from '../../rules/korean/particles.ts';
import type { Word } from '../../rules/words/word.ts';
import { BUILT_IN_DECKS, toWord } from './index.ts';
import { analyser } from './testing/sentences.ts';

const words = BUILT_IN_DECKS.flatMap((deck) => deck.words.map(toWord));
const predicates = words.filter(({ polite }) => polite !== null);
const nouns = words.filter(({ partOfSpeech }) => partOfSpeech === 'noun' || partOfSpeech === 'pronoun');

const readingsOf = (text: string): string[] =>
  analyser.analyse(text).map(({ word, form }) => [word.korean, ...form].join(' '));
const formsOf = (text: string, { id }: Word): string[] =>
  analyser.analyse(text).flatMap(({ word, form }) => (word.id === id ? form.join(' ') : []));

describe('the analyser', () => {
  it.each([
    ['먹었어요', '먹다 past polite'],
    ['학교에서', '학교 에서'],
    ['가요', '가다 polite'],
    ['사과', '사과'],
    ['살', '살'],
    ['나는', '나 은/는'],
    ['들어요', '듣다 polite'],
    ['감기에', '감기 에'],
    ['졸업하고', '졸업하다 and'],
    ['지었어요', '짓다 past polite'],
    ['삼만', '삼 numeral'],
    ['입어', '입다 infinitive'],
    ['제가', '저 이/가'],
    ['뭘', '뭐 을/를'],
    ['뭡니까', '뭐 copula formalQuestion'],
    ['친구들에게만은', '친구 들 에게 만 은/는'],
    ['학생이었어요', '학생 copula past polite'],
    ['여기까지예요', '여기 까지 copula polite'],
    ['도와주세요', '도와주다 request'],
    ['먹어봐요', '먹다 try polite'],
    ['읽기를', '읽다 gerund 을/를'],
    ['않은데요', '않다 background 요'],
    ['갈까', '가다 shallWe casual'],
    ['갈 거예요', '가다 future polite'],
    ['마음에 들었어요', '마음에 들다 past polite'],
    ['3,500원이에요', '원 counted copula polite'],
    ['5만원', '원 counted'],
    ['삼층에', '층 counted 에'],
  ])('reads %s first as %s', (text, expected) => {
    expect(readingsOf(text)[0]).toBe(expected);
  });

  it('gives every word that a form could be', () => {
    expect(readingsOf('살')).toEqual(expect.arrayContaining(['사다 futureModifier', '살다 futureModifier']));
    expect(readingsOf('들어요')).toContain('들다 polite');
    expect(readingsOf('스물두')).toEqual(['스물 numeral', '두 numeral']);
  });

  it.each(
    `듣어요 춥어요 학교을 살으면 살습니다 모르어요 바쁘어요 되요 됬어요 돼고 오아요 가아요 먹아요 하어요 의사에요 학생이예요
     학생예요 의사이에요 거에요 아니예요 서울으로 집로 학교에가 책는 좋는데 먹은데요 좋읍시다 갔어서 할께요 먹읍니다
     드시세요 안먹어요 두개 십십 삼마리 hello`.split(/\s+/),
  )('refuses %s', (text) => {
    expect(readingsOf(text)).toEqual([]);
  });

  it('finds the words of a sentence, and a headword that spans several', () => {
    const tokens = analyser.analyseSentence('2시, 마음에 들어요? OK!');
    expect(tokens.map(({ text, start, readings }) => [text, start, readings[0]?.word.korean])).toEqual([
      ['2시', 0, '시'],
      ['마음에', 4, '마음에 들다'],
      ['들어요', 8, '마음에 들다'],
    ]);
  });

  it.each([
    ['살 겁니다.', '사다 거'],
    ['가지 마세요.', '가다 말다'],
    ['사고 싶어요.', '사다 싶다'],
    ['해 주세요.', '하다 주다'],
    ['열 살 때', '열 살 때'],
  ])('reads the words of %s by their neighbours', (sentence, expected) => {
    expect(
      analyser
        .analyseSentence(sentence)
        .map(({ readings }) => readings[0]?.word.korean)
        .join(' '),
    ).toBe(expected);
  });

  it('reads back any form of any verb or adjective', () => {
    const extensions = fc.array(fc.constantFrom(...(Object.keys(EXTENSIONS) as Extension[])), {
      maxLength: 2,
    });
    const ending = fc.constantFrom(...(Object.keys(ENDINGS) as Ending[]));
    // An honorific stem takes no second 시, and `inflect` passes over the request for one.
    const honoursOnce = (word: Word, form: string[]): boolean =>
      form.filter((part) => part === 'honorific').length + Number(word.korean.endsWith('시다')) < 2;
    fc.assert(
      fc.property(fc.constantFrom(...predicates), extensions, ending, (word, first, last) => {
        fc.pre(honoursOnce(word, first));
        for (const text of inflect(word, [...first, last]))
          expect(formsOf(text, word), text).toContain([...first, last].join(' '));
      }),
      { numRuns: 300 },
    );
  });

  it('reads back any particle on any noun', () => {
    const particles = fc.constantFrom(...(Object.keys(PARTICLES) as Particle[]));
    fc.assert(
      fc.property(fc.constantFrom(...nouns), particles, (word, particle) => {
        for (const text of spellingsWith(word.korean, particle))
          expect(formsOf(text, word), text).toContain(particle);
      }),
      { numRuns: 300 },
    );
  });

  it('takes no irregular word conjugated as a regular one', () => {
    const accepted = predicates
      .filter((word) => conjugationOf(word) !== 'regular' && finalOf(word.korean.slice(0, -1)) !== '')
      .flatMap((word) =>
        ['아요', '어요', '으면', '은']
          .map((ending) => word.korean.slice(0, -1) + ending)
          .filter((text) => formsOf(text, word).length > 0),
      );
    expect(accepted).toEqual([]);
  });
});
