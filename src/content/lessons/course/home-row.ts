import { heard, type LessonEntry, word } from '../lesson.ts';

export const homeRow: LessonEntry = {
  id: 'home-row',
  kind: 'typing',
  title: { fr: 'La rangée de repos', en: 'The home row' },
  emblem: '머',
  teaches: ['ㅓ', 'ㅁ', 'ㄹ', 'ㅎ'],
  cards: [
    {
      title: { fr: 'Chaque main a son rôle', en: 'A job for each hand' },
      text: {
        fr: 'Posez les index sur les deux touches en relief, F et J. Les consonnes sont à gauche et les voyelles à droite : vos mains jouent à tour de rôle.',
        en: 'Rest your index fingers on the two keys with a bump, F and J. Consonants are on the left and vowels on the right, so your hands take turns.',
      },
      examples: [word('아니', 'non (familier)', 'no (casual)')],
    },
    {
      letter: 'ㅓ',
      name: ['어', 'eo'],
      hook: { fr: 'Une porte, avec sa poignée à gauche.', en: 'A cup, with its handle on the left.' },
      sound: {
        fr: '« o » ouvert, comme dans « porte », sans arrondir les lèvres',
        en: '“uh”, between “cup” and “caught”',
      },
      caveat: {
        fr: 'On le transcrit « eo », mais c’est une seule voyelle. Laissez tomber la mâchoire.',
        en: 'It is romanised “eo”, but it is one vowel. Drop your jaw and leave your lips unrounded.',
      },
      example: word('어머니', 'mère', 'mother'),
    },
    {
      letter: 'ㅁ',
      name: ['미음', 'mieum'],
      hook: { fr: 'Les quatre murs d’une maison.', en: 'A square mouth.' },
      sound: { fr: '« m », comme dans « maison »', en: '“m”, as in “mouth”' },
      caveat: {
        fr: 'En début de mot, il peut rappeler un « b » à une oreille française.',
        en: 'At the start of a word it can sound a little like “b”.',
      },
      example: word('하마', 'hippopotame', 'hippo'),
    },
    {
      letter: 'ㄹ',
      name: ['리을', 'rieul'],
      hook: { fr: 'Une route en lacets.', en: 'A road with hairpin bends.' },
      sound: {
        fr: 'Un « r » roulé une seule fois, comme dans l’espagnol « pero »',
        en: 'A quick tap of the tongue, like the tt of American “butter”',
      },
      caveat: {
        fr: 'Jamais le « r » français, qui vient de la gorge. En fin de syllabe, il devient « l ».',
        en: 'Never the English “r”. At the end of a syllable it becomes “l”.',
      },
      example: word('머리', 'tête', 'head'),
    },
    {
      letter: 'ㅎ',
      name: ['히읗', 'hieut'],
      hook: { fr: 'Une tête sous un chapeau, qui souffle de chaud.', en: 'A head in a hat.' },
      sound: { fr: 'Un « h » soufflé, comme pour embuer une vitre', en: '“h”, as in “hat”' },
      caveat: {
        fr: 'Le français n’a pas ce son : faites-le entendre. Il s’affaiblit entre deux voyelles.',
        en: 'Between two vowels it grows faint.',
      },
      example: word('하나', 'un (nombre coréen)', 'one (native number)'),
    },
  ],
  words: [
    word('나라', 'pays', 'country'),
    word('허리', 'taille, bas du dos', 'waist'),
    word('어머니', 'mère', 'mother'),
  ],
  questions: [
    heard('« ha-na »', '“hah-nah”', '하나 하마 허나 나라'),
    heard('« i-ma »', '“ee-mah”', '이마 이미 이머 아마'),
  ],
};
