import { describe, expect, it } from 'vitest';
import { DICTIONARY } from '../../content/words/dictionary.ts';
import { BUILT_IN_DECKS, toWord } from '../../content/words/index.ts';
import { judgeBlock, mistakeOf } from '../learning/memory/grading.ts';
import { REVIEW_TUNING } from '../learning/memory/tuning.ts';
import { at } from '../lists.ts';
import { GAP } from '../modes/mode-rules.ts';
import { planOf, stillPlanOf, word as plainItem } from '../testing/plans.ts';
import { Table } from '../testing/table.ts';
import { borrowDetails } from '../words/borrow-details.ts';
import { NO_DETAILS, type Word } from '../words/word.ts';
import { footprintOf } from './footprint.ts';
import { completeGap, withGap, wrongFormOf } from './gaps.ts';
import { koreanOf, wordItems } from './items.ts';
import { workOf } from './pacing.ts';
import type { Item } from './plan.ts';
import { spokenAfterBlock } from './spoken-words.ts';

const BUILT_IN = BUILT_IN_DECKS.flatMap(({ words }) => words.map(toWord));
const builtIn = (korean: string): Word => BUILT_IN.find((word) => word.korean === korean)!;

function itemsOf(words: readonly Word[], language: 'fr' | 'en' = 'en'): Item[] {
  return wordItems(words.map(withGap), { mode: 'sentence', language, lexicon: [] }).map((item) =>
    completeGap(item, language, DICTIONARY),
  );
}

/** A built-in word in another sentence, whose gap is in brackets. */
function asked(korean: string, marked: string, en = 'A translation.'): Item {
  const { id, partOfSpeech, polite } = builtIn(korean);
  const entry = {
    id,
    ko: korean,
    pos: partOfSpeech!,
    polite: polite ?? undefined,
    fr: ['mot'],
    en: ['word'],
  };
  return at(itemsOf([toWord({ ...entry, ex: [marked, 'Une traduction.', en] })]), 0);
}

function own(korean: string, ...sentences: string[]): Word {
  const examples = sentences.map((text) => ({ korean: text, fr: '', en: 'A translation.' }));
  return {
    ...NO_DETAILS,
    id: 'own',
    korean,
    koreanVariants: [],
    meanings: { fr: [], en: ['mine'] },
    examples,
  };
}

const ate = asked('먹다', '밥을 [먹었어요].', 'I ate.');

describe('a gap', () => {
  it('is shown with its translation, and keeps its word for the cards', () => {
    expect([ate.prompt, koreanOf(ate, 'interpreter')]).toEqual([`밥을 ${GAP}.\nI ate.`, '먹다']);
  });

  it.each([
    ['먹다', '밥을 [먹었어요].', '먹었어요 먹었습니다'],
    ['먹다', '뭘 [먹어요]?', '먹어요 먹습니까'],
    ['보다', '영화를 [봐요].', '봐요 보아요 봅니다'],
    ['가다', '학교에 [갑니다].', '갑니다 가요'],
    ['앉다', '여기 [앉으세요].', '앉으세요 앉으십니다 앉으십시오'],
    ['먹다', '밥을 [먹고] 자요.', '먹고'],
    ['학교', '[학교]에서 공부해요.', '학교 학교에서'],
    ['저', '[저]는 학생이에요.', '저 저는 전'],
  ])('of %s in %s takes %s', (korean, marked, answers) => {
    expect(asked(korean, marked).answers).toEqual(answers.split(' '));
  });

  it('takes 갑시다 only for "let’s"', () => {
    expect(asked('가다', '같이 [가요].', 'Let’s go together.').answers).toContain('갑시다');
    expect(asked('가다', '같이 [가요].', 'We go together.').answers).not.toContain('갑시다');
  });

  it('takes another spelling, and remarks on a synonym in the form that fits', () => {
    const verb = { ...own('여쭈다', '길을 여쭈었어요.'), koreanVariants: ['묻다'] };
    const noun = { ...own('자장면', '자장면을 먹어요.'), koreanVariants: ['짜장멘', '국수'] };
    const [asking, noodles] = itemsOf([verb, noun]);
    expect(asking?.synonyms).toContain('물었어요');
    expect([noodles?.answers, noodles?.synonyms]).toEqual([['자장면', '자장면을', '짜장멘'], ['국수']]);
  });

  it('of every built-in example fits a block in both languages, and knows its word', () => {
    const words = BUILT_IN.filter(({ examples }) => examples.length > 0);
    const items = itemsOf(words, 'fr');
    const english = wordItems(words, { mode: 'sentence', language: 'en', lexicon: [] });
    expect(english.filter(({ prompt }) => footprintOf(prompt).rows > 3)).toEqual([]);
    expect(items).toHaveLength(words.length);
    const faulty = items.filter(
      (item) => footprintOf(item.prompt).rows > 3 || !wrongFormOf(item, koreanOf(item, 'sentence')),
    );
    expect(faulty.map(({ prompt }) => prompt)).toEqual([]);
  });

  it('is given time to be read', () => {
    const plan = planOf([ate, plainItem('I ate', '먹었어요')], { mode: 'interpreter' });
    expect(workOf(plan, 0) - workOf(plan, 1)).toBeGreaterThan(3000);
  });

  it('is said whole once it has gone, unless it holds a word that is still asked', () => {
    const spokenBeside = (answer: string) => {
      const table = new Table(stillPlanOf([ate, plainItem('other', answer)], { mode: 'interpreter' }));
      return spokenAfterBlock(table.wait(3000).type('먹었어요\n').run, 0);
    };
    expect(spokenBeside('물')).toEqual({ text: '밥을 먹었어요.' });
    expect(spokenBeside('밥')).toBeNull();
  });
});

describe('a player’s own example', () => {
  it.each([
    [own('김밥 (food)', '오늘 김밥을 먹어요.'), `오늘 ${GAP}을 먹어요.`, '김밥'],
    [own('깨닫다', '이제 깨달았어요!'), `이제 ${GAP}!`, '깨달았어요'],
    [own('검색하다', '없는 문장', '이름을 검색해 보세요.'), `이름을 ${GAP} 보세요.`, '검색해'],
    [own('바다', '바다가 넓어요.'), `${GAP}가 넓어요.`, '바다'],
    [own('교통 카드', '교통 카드가 있어요.'), `${GAP}가 있어요.`, '교통 카드'],
    [borrowDetails(own('먹어요', '밥을 먹었어요.'), builtIn('먹다')), `밥을 ${GAP}.`, '먹었어요'],
  ])('has its gap found: %#', (word, shown, answer) => {
    const { prompt, answers } = at(itemsOf([word]), 0);
    expect([prompt, answers[0]]).toEqual([`${shown}\nA translation.`, answer]);
  });

  it.each([
    ['lacks the word', own('물', '선물을 샀어요.')],
    ['holds it twice', own('물', '물은 물이에요.')],
    ['is too long for a block', own('물', `${'아주 '.repeat(20)}물`)],
  ])('is not asked if it %s', (_, word) => {
    expect(itemsOf([word])).toEqual([]);
  });

  it('names the form when it has no translation', () => {
    const word = { ...own('검색하다'), examples: [{ korean: '어제 검색했어요.', fr: '', en: '' }] };
    expect(at(itemsOf([word]), 0).prompt).toBe(`어제 ${GAP}.\nmine · past, polite style`);
  });
});

describe('a wrong answer', () => {
  it.each([
    ['먹다', ['dictionary']],
    ['먹어요', ['polite']],
    ['먹았어요', null],
  ])('%s is the right word in a wrong form', (text, typed) => {
    expect(wrongFormOf(ate, text)).toEqual({ typed, wanted: ['past', 'polite'] });
  });

  it('is another word otherwise, even one that starts alike', () => {
    expect(wrongFormOf(ate, '마셨어요')).toBeNull();
    expect(wrongFormOf(asked('가다', '집에 [가요].'), '가방')).toBeNull();
  });

  it.each([
    ['먹었습니다\n', 'good', undefined],
    ['먹다\n먹었어요\n', 'hard', undefined],
    ['먹다\n', 'hard', undefined],
    ['마셨어요\n먹었어요\n', 'again', '마셨어요'],
  ])('%j, after seven seconds of reading, is graded %s', (keys, grade, mistake) => {
    const plan = planOf([ate], {
      kind: 'review',
      mode: 'interpreter',
      tuning: { ...REVIEW_TUNING, practiceBlocks: 1 },
    });
    const { summary } = new Table(plan).wait(7000).type(keys).wait(60_000).send('quit');
    const block = at(summary.results, 0);
    expect([judgeBlock({ plan, summary }, block), mistakeOf({ plan, summary }, block)]).toEqual([
      grade,
      mistake,
    ]);
  });
});
