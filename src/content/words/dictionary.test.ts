import { describe, expect, it } from 'vitest';
import { DICTIONARY } from './dictionary.ts';
import { BUILT_IN_DECKS, toWord } from './index.ts';

const WORDS = BUILT_IN_DECKS.flatMap(({ words }) => words.map(toWord));

describe('the dictionary', () => {
  it('finds every built-in word from its own meanings, and never takes its prompt for a homonym', () => {
    const lost = WORDS.filter(
      ({ id, korean, meanings }) => DICTIONARY.sameWordAs(korean, meanings)?.id !== id,
    );
    expect(lost.map(({ korean }) => korean)).toEqual([]);
    const confused = WORDS.filter(({ id, korean, meanings: { fr, en } }) =>
      [
        { fr: fr.slice(0, 1), en: [] },
        { fr: [], en: en.slice(0, 1) },
      ].some((prompt) => (DICTIONARY.senseOf(korean, prompt)?.id ?? id) !== id),
    );
    expect(confused.map(({ korean }) => korean)).toEqual([]);
  });

  it.each([
    ['친구', 'un ami', '친구 friend'],
    ['배', 'la poire', '배 pear'],
    ['배', 'Bateau', '배 boat'],
    ['눈', 'neige', '눈 snow'],
    ['먹어요', 'manger', '먹다 to eat'],
    ['병', 'bouteille', '병 bottle'],
    ['4월', 'avril', '사월 April'],
    ['6월', 'juin', '유월 June'],
    ['10월', 'octobre', '시월 October'],
    ['12월', 'décembre', '십이월 December'],
    ['14월', 'avril', null],
    ['배', 'poire/bateau', null],
    ['눈', 'œil/neige', null],
    ['말', 'fin', '말 end'],
    ['말', 'pion', null],
    ['차', 'thé/voiture', null],
    ['물', 'feu', null],
  ])('reads %s, %s as %s', (korean, french, expected) => {
    const sense = DICTIONARY.senseOf(korean, { fr: [french], en: [] });
    expect(sense && `${sense.korean} ${sense.meanings.en[0]?.replace(/ \(.*/, '')}`).toBe(expected);
  });

  it.each([
    ['먹고싶어요', '먹다'],
    ['안먹어요', '안'],
    ['ate', '먹다'],
    ['eating', '먹다'],
    ['went', '가다'],
    ['studied', '공부하다'],
    ['mangé', '먹다'],
    ['buvez', '마시다'],
  ])('finds for %s %s first', (query, korean) => {
    expect(DICTIONARY.find(query, 'fr')[0]?.korean).toBe(korean);
  });

  it('takes no lesson, day or minute for the word that it sounds like', () => {
    expect(['4과', '10일', '2분'].flatMap((korean) => DICTIONARY.sensesOf(korean))).toEqual([]);
  });

  it('gives no sense to a row whose two languages disagree', () => {
    expect(DICTIONARY.senseOf('배', { fr: ['poire'], en: ['boat'] })).toBeNull();
  });

  it('understands a synonym, without taking it for the same word', () => {
    const towel = { fr: ['serviette'], en: [] };
    expect(DICTIONARY.sensesOf('타월').map(({ korean }) => korean)).toEqual(['수건']);
    expect(DICTIONARY.senseOf('타월', towel)?.korean).toBe('수건');
    expect(DICTIONARY.sameWordAs('타월', towel)).toBeNull();
  });

  it('lists homonyms, and leaves out the words that have the spelling as a synonym', () => {
    expect(DICTIONARY.sensesOf('눈').map(({ korean }) => korean)).toEqual(['눈', '눈']);
    expect(DICTIONARY.sensesOf('길').map(({ korean }) => korean)).not.toContain('거리');
    expect(DICTIONARY.sensesOf('')).toEqual([]);
  });
});
