import { heard, type LessonEntry, word } from '../lesson.ts';

export const aspirated: LessonEntry = {
  id: 'aspirated',
  kind: 'typing',
  title: { fr: 'Les consonnes soufflées', en: 'A puff of air' },
  emblem: '코',
  teaches: ['ㅋ', 'ㅌ', 'ㅊ', 'ㅍ'],
  cards: [
    {
      letter: 'ㅋ',
      name: ['키읔', 'kieuk'],
      hook: { fr: 'ㄱ avec un trait de plus : le souffle.', en: 'ㄱ with one more stroke, for the breath.' },
      sound: { fr: '« k » suivi d’un souffle fort', en: '“k”, as in “kite”, with a strong puff' },
      caveat: {
        fr: 'Le « k » français n’a pas ce souffle. Une feuille tenue devant la bouche doit bouger.',
        en: 'Use more air than in English: a sheet of paper in front of your mouth should move.',
      },
      example: word('코', 'nez', 'nose'),
    },
    {
      letter: 'ㅌ',
      name: ['티읕', 'tieut'],
      hook: {
        fr: 'ㄷ avec un trait de plus : un trident couché.',
        en: 'ㄷ with one more stroke: a trident on its side.',
      },
      sound: { fr: '« t » suivi d’un souffle fort', en: '“t”, as in “top”, with a strong puff' },
      caveat: {
        fr: 'Pensez à l’anglais « top ». Ce n’est pas le « th » de « think ».',
        en: 'It keeps its puff between vowels, unlike the t of American “water”.',
      },
      example: word('토마토', 'tomate', 'tomato'),
    },
    {
      letter: 'ㅊ',
      name: ['치읓', 'chieut'],
      hook: {
        fr: 'ㅈ avec un trait de plus : il éternue, atchoum !',
        en: 'ㅈ with one more stroke: a champion, arms out.',
      },
      sound: {
        fr: '« tch » suivi d’un souffle fort, comme dans « atchoum »',
        en: '“ch”, as in “cheese”, with a strong puff',
      },
      caveat: {
        fr: 'On le transcrit « ch », mais ce n’est jamais le « ch » de « chat ».',
        en: 'Keep your lips flat, not pushed out.',
      },
      example: word('기차', 'train', 'train'),
    },
    {
      letter: 'ㅍ',
      name: ['피읖', 'pieup'],
      hook: { fr: 'Deux piliers, comme la lettre grecque pi.', en: 'Two pillars, like the Greek letter pi.' },
      sound: { fr: '« p » suivi d’un souffle fort', en: '“p”, as in “pie”, with a strong puff' },
      caveat: {
        fr: 'Le coréen n’a pas de « f » : ㅍ le remplace dans les emprunts, comme 프랑스, la France.',
        en: 'Korean has no “f”, so ㅍ stands in for it in borrowed words, such as 커피, coffee.',
      },
      example: word('포도', 'raisin', 'grapes'),
    },
  ],
  words: [
    word('커피', 'café', 'coffee'),
    word('김치', 'kimchi', 'kimchi'),
    word('태풍', 'typhon', 'typhoon'),
  ],
  questions: [
    heard('« tcha », très soufflé', '“chah”, with a strong puff', '차 자 사 타'),
    heard('« pal », très soufflé', '“pahl”, with a strong puff', '팔 발 탈 말'),
  ],
};
