import { expect, test } from 'vitest';
import { readKoreanCell } from './korean-cell.ts';
import { plainText } from './markup.ts';
import { readMeaningCell } from './meaning-cell.ts';
import { isRomanisationOf } from './romanisation.ts';

test.each([
  ['<span style="color: red">caf&eacute;</span>&nbsp;[sound:a.mp3]', 'café'],
  ['<ul>\n <li>tree</li>\n <li>wood</li></ul>', 'tree\nwood'],
  ['{{c1::a {{c2::nested}} cloze::hint}}', 'a nested cloze'],
  ['<style>b {}</style><ruby>學<rt>학</rt></ruby><!-- x -->', '學'],
  ['a < b & c > d, <name>, R&D, 2*3*4', 'a < b & c > d, <name>, R&D, 2*3*4'],
  ['&lt;b&gt;', '<b>'],
])('the plain text of %j', (cell, text) => {
  expect(plainText(cell, 'maybe')).toBe(text);
});

test.each([
  ['3) 물', ['물'], []],
  ['학교 (學校) [hakgyo]', ['학교'], ['學校']],
  ['학교 學校', ['학교'], ['學校']],
  ['학교 - hakkyo', ['학교'], []],
  ['배 (fruit)', ['배'], ['fruit']],
  ['배02', ['배'], []],
  ['공부(하다)', ['공부', '공부하다'], []],
  ['아빠/아버지, 부친', ['아빠', '아버지', '부친'], []],
  ['이/가', ['이', '가'], []],
  ['네, 맞아요', ['네, 맞아요'], []],
  ['~고 싶다', ['고 싶다'], ['~고 싶다']],
  ['-을/를 감상하다', ['감상하다'], ['-을/를 감상하다']],
  ['N에게 V-(으)세요', ['에게 세요', '에게 으세요'], ['N에게 V-(으)세요']],
  ['PC방 (피시방)', ['피시방'], ['PC방']],
  ['티브이 / TV', ['티브이'], ['TV']],
  ['사과 🍎', ['사과'], []],
  ['물\n물을 마셔요.', ['물'], ['물을 마셔요.']],
])('the Korean of %j', (cell, answers, notes) => {
  expect(readKoreanCell(cell)).toEqual({ answers, notes, problem: null });
});

test.each(['A형', '1월', '10 분', '學校에', 'CD 플레이어', 'ㅎ\u119e\u11ab글'])(
  '%j cannot be typed',
  (cell) => {
    expect(readKoreanCell(cell).problem).toBe('korean_not_typable');
  },
);

test.each([
  ['time (first, second); turn', ['time (first, second)', 'turn'], []],
  ['1. to go 2. to leave', ['to go', 'to leave'], []],
  ['house/home / flat', ['house', 'home', 'flat'], []],
  ['to find/look for', ['to find/look for'], []],
  ['[warm] welcome (of (a) host', ['(warm) welcome (of a host)'], []],
  ['n. chair [ɯidʑa], seat, etc.', ['chair', 'seat'], []],
  ['(subject particle)', ['subject particle'], []],
  ['chair, (formal)', ['chair'], ['(formal)']],
  ['honorific of 먹다', ['honorific of (먹다)'], []],
  ['chair 椅子', ['chair'], ['椅子']],
  ['chair, e.g. a stool', ['chair'], ['e.g. a stool']],
  ['의자\nchair\n의자가 높아요.\nThe chair is high.', ['chair'], ['의자가 높아요.', 'The chair is high.']],
  [`chair (${'x'.repeat(120)})`, ['chair'], [`chair (${'x'.repeat(120)})`]],
])('the meanings of %j', (cell, answers, notes) => {
  expect(readMeaningCell(cell, '의자')).toEqual({ answers, notes, problem: null });
});

test.each([
  ['감사합니다', ['gamsahamnida', 'kamsahamnida', 'gam-sa-hap-ni-da'], ['thank you']],
  ['한국어', ['hangugeo', 'han’gugŏ', 'hangougo'], ['Korean', 'language']],
  ['물', ['mul', 'mool', 'moul'], ['meal', 'eau']],
])('the romanisations of %s', (korean, right, wrong) => {
  expect([...right, ...wrong].filter((text) => isRomanisationOf(text, korean))).toEqual(right);
});
