import { heard, type LessonEntry, word } from '../lesson.ts';

export const yVowels: LessonEntry = {
  id: 'y-vowels',
  kind: 'typing',
  title: { fr: 'Un trait de plus : « y »', en: 'One more stroke: “y”' },
  emblem: '야',
  teaches: ['ㅑ', 'ㅕ', 'ㅛ', 'ㅠ'],
  cards: [
    {
      letter: 'ㅑ',
      name: ['야', 'ya'],
      hook: {
        fr: 'ㅏ avec un second trait, qui ajoute « y ».',
        en: 'ㅏ with a second stroke, which adds “y”.',
      },
      sound: { fr: '« ya », comme dans « yaourt »', en: '“yah”, as in “yard”' },
      caveat: { fr: 'Une seule syllabe : ne dites pas « i-a ».', en: 'One syllable, with no r after it.' },
      example: word('야구', 'baseball', 'baseball'),
    },
    {
      letter: 'ㅕ',
      name: ['여', 'yeo'],
      hook: { fr: 'ㅓ avec un second trait.', en: 'ㅓ with a second stroke.' },
      sound: {
        fr: '« yo » ouvert, comme dans « Yonne », sans arrondir les lèvres',
        en: '“yuh”, as in “young”',
      },
      caveat: {
        fr: 'On le transcrit « yeo », mais on n’entend aucun « é ».',
        en: 'It is romanised “yeo”, but it is one syllable. Drop your jaw, as for ㅓ.',
      },
      example: word('여우', 'renard', 'fox'),
    },
    {
      letter: 'ㅛ',
      name: ['요', 'yo'],
      hook: { fr: 'ㅗ avec un second trait.', en: 'ㅗ with a second stroke.' },
      sound: {
        fr: '« yo » fermé, comme dans « yo-yo »',
        en: '“yo”, as in “York”, with tightly rounded lips',
      },
      caveat: {
        fr: 'Vous l’entendrez partout : 요 termine les phrases polies de tous les jours.',
        en: 'Do not slide into “w” or “r”. You will hear it everywhere: 요 ends everyday polite sentences.',
      },
      example: word('요리', 'cuisine, plat', 'cooking, dish'),
    },
    {
      letter: 'ㅠ',
      name: ['유', 'yu'],
      hook: {
        fr: 'ㅜ avec un second trait. ㅠㅠ, ce sont deux yeux qui pleurent.',
        en: 'ㅜ with a second stroke. ㅠㅠ is two eyes crying.',
      },
      sound: { fr: '« you », comme dans « youpi »', en: '“yoo”, as in “you”' },
      caveat: {
        fr: 'On le transcrit « yu », mais la voyelle est bien « ou ».',
        en: 'Short, with the lips well rounded.',
      },
      example: word('우유', 'lait', 'milk'),
    },
  ],
  words: [
    word('고양이', 'chat', 'cat'),
    word('별', 'étoile', 'star'),
    word('안녕하세요', 'bonjour', 'hello'),
  ],
  questions: [
    heard('« ou-you »', '“oo-yoo”', '우유 여우 우요 유우'),
    heard('« ya-gou »', '“yah-goo”', '야구 요구 아구 야고'),
  ],
};
