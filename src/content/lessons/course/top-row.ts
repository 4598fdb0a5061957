import { heard, type LessonEntry, word } from '../lesson.ts';

export const topRow: LessonEntry = {
  id: 'top-row',
  kind: 'typing',
  title: { fr: 'Le lion et le crabe', en: 'The lion and the crab' },
  emblem: '새',
  teaches: ['ㅅ', 'ㅈ', 'ㅐ', 'ㅔ'],
  cards: [
    {
      letter: 'ㅅ',
      name: ['시옷', 'siot'],
      hook: { fr: 'Le sommet d’une montagne.', en: 'The summit of a mountain.' },
      sound: { fr: 'Un « s » léger, suivi d’un souffle', en: 'A light, breathy “s”' },
      caveat: {
        fr: 'Jamais « z », même entre deux voyelles. Devant ㅣ, il se rapproche de « ch » : 시 se lit presque « chi ».',
        en: 'Softer than in “sun”, and never “z”. Before ㅣ it nears “sh”: 시 is almost “she”.',
      },
      example: word('사자', 'lion', 'lion'),
    },
    {
      letter: 'ㅈ',
      name: ['지읒', 'jieut'],
      hook: { fr: 'Un jean qui sèche sur un fil.', en: 'Jeans, hanging on a line.' },
      sound: {
        fr: 'Entre « tch » et le « dj » de « jean », tout en douceur',
        en: 'Between “ch” and the j of “jeans”, said gently',
      },
      caveat: {
        fr: 'En début de mot, « tch », avec plus de souffle qu’en français. Entre deux voyelles, « dj ». Jamais le « j » de « jour ».',
        en: 'Nearer “ch” at the start of a word, “j” between vowels. Do not push your lips out.',
      },
      example: word('모자', 'chapeau', 'hat'),
    },
    {
      letter: 'ㅐ',
      name: ['애', 'ae'],
      hook: {
        fr: 'ㅏ et ㅣ réunis : a + i, comme dans « lait ».',
        en: 'ㅏ joined to ㅣ: a + i, as in “said”.',
      },
      sound: { fr: '« è », comme dans « lait »', en: '“e”, as in “said”' },
      caveat: {
        fr: 'Une seule voyelle et une seule touche, malgré la transcription « ae ».',
        en: 'One vowel and one key, though it is romanised “ae”.',
      },
      example: word('개', 'chien', 'dog'),
    },
    {
      letter: 'ㅔ',
      name: ['에', 'e'],
      hook: {
        fr: 'ㅓ et ㅣ réunis : le petit trait reste à l’extérieur.',
        en: 'ㅓ joined to ㅣ: the short stroke is on the edge.',
      },
      sound: { fr: 'Entre « é » et « è »', en: '“e”, as in “edge”' },
      caveat: {
        fr: 'En principe plus fermé que ㅐ, mais la plupart des Coréens les prononcent pareil : retenez l’orthographe de chaque mot.',
        en: 'In theory the mouth is less open than for ㅐ, but most Koreans say them alike: learn each word’s spelling.',
      },
      example: word('게', 'crabe', 'crab'),
    },
  ],
  words: [word('사자', 'lion', 'lion'), word('새', 'oiseau', 'bird'), word('가게', 'magasin', 'shop')],
  questions: [
    heard('« mô-dja »', '“moh-jah”', '모자 모사 마자 무자'),
    heard('« sè »', '“seh”', '새 사 재 서'),
  ],
};
