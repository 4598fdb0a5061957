import { heard, type LessonEntry, word } from '../lesson.ts';

export const softConsonants: LessonEntry = {
  id: 'soft-consonants',
  kind: 'typing',
  title: { fr: 'Trois consonnes douces', en: 'Three soft consonants' },
  emblem: '고',
  teaches: ['ㄱ', 'ㄷ', 'ㅂ'],
  cards: [
    {
      letter: 'ㄱ',
      name: ['기역', 'giyeok'],
      hook: { fr: 'Un coude, ou le bras d’une grue.', en: 'A golf club, upside down.' },
      sound: {
        fr: 'Entre « k » et le « g » de « gare », tout en douceur',
        en: 'Between “k” and the g of “go”, said gently',
      },
      caveat: {
        fr: 'En début de mot, un « k » relâché, avec plus de souffle qu’en français, sur un ton bas. Entre deux voyelles, un « g ».',
        en: 'At the start of a word it is a lazy “k” with a little breath. Between vowels it is “g”.',
      },
      example: word('고기', 'viande', 'meat'),
    },
    {
      letter: 'ㄷ',
      name: ['디귿', 'digeut'],
      hook: {
        fr: 'ㄴ sous un toit : la langue se pose au même endroit.',
        en: 'A doorway, open to the right.',
      },
      sound: { fr: 'Entre « t » et « d », tout en douceur', en: 'Between “t” and “d”, said gently' },
      caveat: {
        fr: 'En début de mot, un « t » relâché, avec plus de souffle qu’en français, sur un ton bas. Entre deux voyelles, un « d ».',
        en: 'At the start of a word it is a lazy “t” with a little breath. Between vowels it is “d”.',
      },
      example: word('구두', 'chaussures de ville', 'dress shoes'),
    },
    {
      letter: 'ㅂ',
      name: ['비읍', 'bieup'],
      hook: { fr: 'Un baquet à moitié plein.', en: 'A bucket, half full.' },
      sound: { fr: 'Entre « p » et « b », tout en douceur', en: 'Between “p” and “b”, said gently' },
      caveat: {
        fr: 'En début de mot, un « p » relâché, avec plus de souffle qu’en français, sur un ton bas. Entre deux voyelles, un « b ».',
        en: 'At the start of a word it is a lazy “p” with a little breath. Between vowels it is “b”.',
      },
      example: word('바나나', 'banane', 'banana'),
    },
  ],
  words: [word('바다', 'mer', 'sea'), word('나비', 'papillon', 'butterfly'), word('아기', 'bébé', 'baby')],
  questions: [
    heard('« a-gui »', '“ah-ghee”', '아기 아니 아비 어디'),
    heard('« na-bi »', '“nah-bee”', '나비 나이 나기 누비'),
  ],
};
