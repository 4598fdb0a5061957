import { describe, expect, it } from 'vitest';
import { labelOf, nameOfForm } from './morphemes.ts';
import { attach, type Particle, spellingsWith } from './particles.ts';

describe('attach', () => {
  const PAIRED: readonly Particle[] = ['은/는', '이/가', '을/를', '과/와', '(으)로', '(이)나'];

  it.each([
    ['책', '책은 책이 책을 책과 책으로 책이나'],
    ['학교', '학교는 학교가 학교를 학교와 학교로 학교나'],
    ['서울', '서울은 서울이 서울을 서울과 서울로 서울이나'],
    ['저', '저는 제가 저를 저와 저로 저나'],
    ['누구', '누구는 누가 누구를 누구와 누구로 누구나'],
    ['2', '2는 2가 2를 2와 2로 2나'],
    ['7', '7은 7이 7을 7과 7로 7이나'],
    ['100', '100은 100이 100을 100과 100으로 100이나'],
    ['TV', 'TV는 TV가 TV를 TV와 TV로 TV나'],
    ['URL', 'URL은 URL이 URL을 URL과 URL로 URL이나'],
    ['“밥”', '“밥”은 “밥”이 “밥”을 “밥”과 “밥”으로 “밥”이나'],
  ])('gives %s the shapes that it calls for', (word, expected) => {
    expect(PAIRED.map((particle) => attach(word, particle)).join(' ')).toBe(expected);
  });

  it('shapes each particle of a stack by the one before', () => {
    expect(attach('책', '에서', '은/는')).toBe('책에서는');
    expect(attach('친구', '들', '(으)로', '만', '은/는')).toBe('친구들로만은');
  });
});

it.each<[string, Particle, string]>([
  ['나', '은/는', '나는 난'],
  ['나', '이/가', '내가'],
  ['나', '에게', '나에게 내게'],
  ['저', '의', '저의 제'],
  ['뭐', '을/를', '뭐를 뭘'],
  ['이거', '이/가', '이게'],
  ['이거', '(으)로', '이거로 이걸로'],
  ['여기', '에서', '여기에서 여기서'],
  ['학교에', '은/는', '학교에는 학교엔'],
  ['학교', '은/는', '학교는'],
])('%s with %s is spelt %s', (word, particle, expected) => {
  expect(spellingsWith(word, particle).join(' ')).toBe(expected);
});

it('names forms and particles for a learner', () => {
  expect(nameOfForm(['past', 'polite'], 'fr')).toBe('passé, style poli');
  expect(nameOfForm(['honorific', 'formal'], 'en')).toBe('honorific, present, formal style');
  expect(nameOfForm(['들', '이/가'], 'en')).toBe('plural, subject');
  expect(labelOf('은/는')).toEqual({ pattern: '은/는', name: { fr: 'thème', en: 'topic' } });
});
