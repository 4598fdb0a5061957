import { heard, type LessonEntry, word } from '../lesson.ts';

export const compoundVowels: LessonEntry = {
  id: 'compound-vowels',
  kind: 'typing',
  title: { fr: 'Les voyelles composées', en: 'Compound vowels' },
  emblem: '와',
  teaches: ['ㅘ', 'ㅝ', 'ㅟ', 'ㅢ'],
  cards: [
    {
      letter: 'ㅘ',
      name: ['와', 'wa'],
      hook: {
        fr: 'ㅗ puis ㅏ, dits d’un seul élan : deux touches, une voyelle.',
        en: 'ㅗ then ㅏ, said in one go: two keys, one vowel.',
      },
      sound: { fr: '« oi », comme dans « moi »', en: '“wah”, as in “suave”' },
      caveat: {
        fr: 'Une seule syllabe : ne dites pas « o-a ».',
        en: 'One syllable: the ㅗ shrinks to a “w”.',
      },
      example: word('사과', 'pomme', 'apple'),
    },
    {
      letter: 'ㅝ',
      name: ['워', 'wo'],
      hook: {
        fr: 'ㅜ puis ㅓ. La voyelle couchée se tape toujours la première.',
        en: 'ㅜ then ㅓ. The flat vowel is always typed first.',
      },
      sound: { fr: '« w » suivi du « o » ouvert de « porte »', en: '“wuh”, as in “wonder”' },
      caveat: {
        fr: 'On le transcrit « wo », mais la voyelle est ㅓ, pas ㅗ.',
        en: 'It is romanised “wo”, but never sounds like “woe”.',
      },
      example: word('원숭이', 'singe', 'monkey'),
    },
    {
      letter: 'ㅟ',
      name: ['위', 'wi'],
      hook: { fr: 'ㅜ puis ㅣ.', en: 'ㅜ then ㅣ.' },
      sound: { fr: 'Entre « oui » et le « ui » de « nuit »', en: '“wee”, as in “week”' },
      caveat: {
        fr: 'Après une consonne, certains le prononcent comme le « u » de « tu ».',
        en: 'Start with your lips pushed forward, as if to whistle.',
      },
      example: word('귀', 'oreille', 'ear'),
    },
    {
      letter: 'ㅢ',
      name: ['의', 'ui'],
      hook: { fr: 'ㅡ puis ㅣ, sans cesser de sourire.', en: 'ㅡ then ㅣ, smiling all the way.' },
      sound: {
        fr: 'Un « ou » lèvres étirées, qui glisse vers « i »',
        en: 'A spread-lipped “oo” that slides into “ee”',
      },
      caveat: {
        fr: 'Ce son s’entend surtout en début de mot. Après une consonne, on dit ㅣ : 희망 (espoir) se lit [히망].',
        en: 'It is mostly heard at the start of a word. After a consonant it is ㅣ: 희망 (hope) is [히망].',
      },
      example: word('의자', 'chaise', 'chair'),
    },
  ],
  words: [word('과일', 'fruit', 'fruit'), word('뭐', 'quoi', 'what'), word('가위', 'ciseaux', 'scissors')],
  questions: [
    heard('« sa-goi »', '“sah-gwah”', '사과 사고 사귀 사궈'),
    heard('« oui »', '“wee”', '위 와 워 우'),
  ],
};
