import { expect, it } from 'vitest';
import { guessHeadwords } from './guess-headwords.ts';

it.each([
  ['꾸물거렸어요', '꾸물거리다'],
  ['헹궜습니다', '헹구다'],
  ['깨달아서', '깨닫다'],
  ['떫은', '떫다'],
  ['매끄러워요', '매끄럽다'],
  ['문질렀어요', '문지르다'],
  ['뽀얘요', '뽀얗다'],
  ['가눕니다', '가누다'],
  ['거드세요', '거들다'],
  ['담갔어요', '담그다'],
  ['탐색했어요', '탐색하다'],
  ['도롱뇽에게는', '도롱뇽'],
  ['도롱뇽이에요', '도롱뇽'],
])('%s may be a form of %s', (form, headword) => {
  expect(guessHeadwords(form)).toContain(headword);
});

it('guesses nothing that the ending rules out', () => {
  expect(guessHeadwords('도롱뇽를')).not.toContain('도롱뇽');
  expect(guessHeadwords('salamander')).toEqual([]);
});
