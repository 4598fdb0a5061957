import { heard, type LessonEntry, word } from '../lesson.ts';

export const firstWord: LessonEntry = {
  id: 'first-word',
  kind: 'typing',
  title: { fr: 'Votre premier mot', en: 'Your first word' },
  emblem: '나',
  teaches: ['ㅏ', 'ㄴ', 'ㅣ', 'ㅇ'],
  cards: [
    {
      letter: 'ㅏ',
      name: ['아', 'a'],
      hook: { fr: 'Le petit trait pointe vers l’avant.', en: 'The short stroke points far ahead.' },
      sound: { fr: '« a », comme dans « papa »', en: '“ah”, as in “father”' },
      caveat: { fr: 'C’est le même son qu’en français.', en: 'Keep it short. It is never the a of “cake”.' },
      example: word('아이', 'enfant', 'child'),
    },
    {
      letter: 'ㄴ',
      name: ['니은', 'nieun'],
      hook: { fr: 'Un nez, vu de profil.', en: 'A nose, seen from the side.' },
      sound: { fr: '« n », comme dans « nez »', en: '“n”, as in “nose”' },
      caveat: {
        fr: 'En début de mot, il peut rappeler un « d » à une oreille française.',
        en: 'The tongue touches the top teeth. At the start of a word it can sound a little like “d”.',
      },
      example: word('나이', 'âge', 'age'),
    },
    {
      title: { fr: 'Deux lettres, une syllabe', en: 'Two letters, one syllable' },
      text: {
        fr: 'Le hangeul est un alphabet dont les lettres se rangent en blocs, un par syllabe. Tapez la consonne, puis la voyelle : le bloc s’assemble tout seul.',
        en: 'Hangeul is an alphabet whose letters sit in blocks, one for each syllable. Type the consonant, then the vowel: the block builds itself.',
      },
      examples: [word('나', 'je, moi (familier)', 'I, me (casual)')],
    },
    {
      letter: 'ㅣ',
      name: ['이', 'i'],
      hook: { fr: 'Droit comme un I.', en: 'A tall, straight tree.' },
      sound: { fr: '« i », comme dans « midi »', en: '“ee”, as in “tree”' },
      caveat: {
        fr: 'C’est le même son qu’en français.',
        en: 'Shorter than in English, and with no glide at the end.',
      },
      example: word('이', 'dent', 'tooth'),
    },
    {
      letter: 'ㅇ',
      name: ['이응', 'ieung'],
      hook: { fr: 'Un zéro : zéro son.', en: 'A zero: zero sound.' },
      sound: { fr: 'Aucun son, en début de syllabe', en: 'No sound, at the start of a syllable' },
      caveat: {
        fr: 'Un bloc ne commence jamais par une voyelle : ㅇ tient la place de la consonne. 아 se lit donc « a ».',
        en: 'A block never starts with a vowel, so ㅇ stands in for the consonant. 아 is just “ah”.',
      },
      example: word('아니', 'non (familier)', 'no (casual)'),
    },
  ],
  words: [word('아이', 'enfant', 'child'), word('나이', 'âge', 'age')],
  questions: [heard('« na-i »', '“nah-ee”', '나이 아니 아이 이나')],
};
