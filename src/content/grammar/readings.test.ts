import { expect, it } from 'vitest';
import { avoidsPoint } from '../../rules/grammar/avoidance.ts';
import { markSentence } from '../../rules/grammar/variants.ts';
import { LANGUAGES } from '../../rules/language.ts';
import { DICTIONARY } from '../words/dictionary.ts';
import { GRAMMAR_POINTS } from './index.ts';
import type { GrammarPoint, GrammarSentence } from './point.ts';

const plain = ({ ko }: GrammarSentence): string => ko.replace(/[[\]]/g, '');

function find(part: string): [GrammarPoint, GrammarSentence] {
  const holds = (sentence: GrammarSentence): boolean => plain(sentence).includes(part);
  const point = GRAMMAR_POINTS.find(({ sentences }) => sentences.some(holds))!;
  return [point, point.sentences.find(holds)!];
}

it.each([
  ['안 비싸요', 'not'],
  ['저 시계', 'that'],
  ['그 남자는', 'that'],
  ['수 없었어요', 'possibility'],
  ['줄 알아요', 'how to'],
  ['적이 있어요', 'occasion'],
  ['불렀어요', 'to sing'],
  ['산 구두', 'to buy'],
  ['살 집을', 'to live'],
  ['해?', 'to do'],
  ['걸려 있어요', 'to be hung'],
])('a tap at the start of %s gives “%s”, in either language', (part, meaning) => {
  const [, sentence] = find(part);
  for (const language of LANGUAGES) {
    const [reading] = DICTIONARY.readingsAt(
      plain(sentence),
      plain(sentence).indexOf(part),
      sentence[language],
    );
    expect(reading?.word.meanings.en[0]).toContain(meaning);
  }
});

it.each([
  ['바쁘니까 내일', '오늘은 바쁘냐 내일 오세요'],
  ['비빔밥을 먹을 거예요', '비빔밥을 먹을 거입니다'],
  ['살 집을', '살 집을 내년에 찾고 있어요'],
])('the sentence with %s is not built as %s', (part, typed) => {
  expect(markSentence(find(part)[1], typed, DICTIONARY).right).toBe(false);
});

it.each([
  ['물밖에 없어요', '냉장고에 물만 있어요', true],
  ['빠르기 때문에', '빨라서', true],
  ['열 수 없어요', '못 열어요', true],
  ['올 것 같아요', '올 거 같아요', false],
  ['찍어도 돼요', '찍어도 괜찮아요', false],
  ['열쇠가 있어요', '열쇠 있어요', false],
])('for %s, tells whether %s gets round the point', (part, answer, avoids) => {
  expect(avoidsPoint(find(part)[0], answer, DICTIONARY)).toBe(avoids);
});

it('takes no model sentence for a way round its point', () => {
  const avoiding = GRAMMAR_POINTS.flatMap((point) =>
    point.sentences.map(plain).filter((korean) => avoidsPoint(point, korean, DICTIONARY)),
  );
  expect(avoiding).toEqual([]);
});
