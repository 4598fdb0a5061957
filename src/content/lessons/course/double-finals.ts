import { type LessonEntry, read, word } from '../lesson.ts';

const FIRST = {
  fr: 'Dans ㅄ et ㄳ, on ne prononce que la première consonne.',
  en: 'In ㅄ and ㄳ, only the first consonant is said.',
};
const TENSE = {
  fr: 'ㄵ se lit ㄴ, et le ㄷ qui suit se tend.',
  en: 'ㄵ is read as ㄴ, and the ㄷ after it turns tense.',
};
const BREATH = { fr: 'ㅎ et ㄷ se fondent en ㅌ.', en: 'ㅎ and ㄷ merge into ㅌ.' };

export const doubleFinals: LessonEntry = {
  id: 'double-finals',
  kind: 'typing',
  title: { fr: 'Les finales doubles', en: 'Double finals' },
  emblem: '값',
  teaches: ['-ㅄ', '-ㄳ', '-ㄵ', '-ㄶ'],
  cards: [
    {
      letter: 'ㅄ',
      name: ['비읍시옷', 'bieup-siot'],
      hook: {
        fr: 'Deux consonnes se partagent le bas du bloc. Tapez celle de gauche, puis celle de droite.',
        en: 'Two consonants share the bottom of the block. Type the left one, then the right.',
      },
      sound: { fr: 'Un « p » retenu', en: 'A “p” that is held in' },
      caveat: {
        fr: 'En fin de mot ou devant une consonne, on n’en prononce qu’une : ici, la première.',
        en: 'At the end of a word or before a consonant, only one is said: here, the first.',
      },
      example: word('값', 'prix', 'price', '갑'),
    },
    {
      letter: 'ㄳ',
      name: ['기역시옷', 'giyeok-siot'],
      hook: { fr: 'ㄱ puis ㅅ, du même doigt.', en: 'ㄱ then ㅅ, with the same finger.' },
      sound: { fr: 'Un « k » retenu', en: 'A “k” that is held in' },
      caveat: {
        fr: 'Jamais « ks » en fin de mot. Cette finale est rare.',
        en: 'Never “ks” at the end of a word. This final is rare.',
      },
      example: word('몫', 'part', 'share', '목'),
    },
    {
      letter: 'ㄵ',
      name: ['니은지읒', 'nieun-jieut'],
      hook: { fr: 'ㄴ puis ㅈ, du même doigt.', en: 'ㄴ then ㅈ, with the same finger.' },
      sound: { fr: '« n », et la consonne suivante se tend', en: '“n”, and the next consonant turns tense' },
      caveat: {
        fr: 'ㅈ ne s’entend que devant une voyelle : 앉아요 se lit [안자요].',
        en: 'ㅈ is heard only before a vowel: 앉아요 is [안자요].',
      },
      example: word('앉다', 's’asseoir', 'to sit', '안따'),
    },
    {
      letter: 'ㄶ',
      name: ['니은히읗', 'nieun-hieut'],
      hook: { fr: 'ㄴ puis ㅎ, qui prête son souffle.', en: 'ㄴ then ㅎ, which lends its breath.' },
      sound: {
        fr: '« n », et la consonne suivante est soufflée',
        en: '“n”, and the next consonant gains a puff',
      },
      caveat: {
        fr: 'Après lui, ㄱ, ㄷ et ㅈ se lisent ㅋ, ㅌ et ㅊ. Devant une voyelle, ㅎ disparaît.',
        en: 'After it, ㄱ, ㄷ and ㅈ are read as ㅋ, ㅌ and ㅊ. Before a vowel, ㅎ drops.',
      },
      example: word('많다', 'être nombreux', 'to be many', '만타'),
    },
  ],
  words: [
    word('없다', 'ne pas y avoir', 'to not exist', '업따'),
    word('괜찮다', 'aller bien, convenir', 'to be all right', '괜찬타'),
  ],
  questions: [
    read('값', '갑 갇 갑스 가스', FIRST),
    read('몫', '목 몯 목스 모스', FIRST),
    read('넋', '넉 넏 넉스 너스', FIRST),
    read('앉다', '안따 안타 앋따 안즈다', TENSE),
    read('많다', '만타 만따 만다 만흐다', BREATH),
  ],
};
