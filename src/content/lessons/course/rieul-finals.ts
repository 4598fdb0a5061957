import { type LessonEntry, read, word } from '../lesson.ts';

const SECOND = {
  fr: 'En fin de mot, ㄺ et ㄻ gardent leur seconde consonne.',
  en: 'At the end of a word, ㄺ and ㄻ keep their second consonant.',
};
const FIRST = { fr: 'ㄼ se lit presque toujours ㄹ.', en: 'ㄼ is nearly always read as ㄹ.' };
const BREATH = {
  fr: 'On entend ㄹ, puis ㅎ et ㄷ se fondent en ㅌ.',
  en: 'ㄹ is heard, then ㅎ and ㄷ merge into ㅌ.',
};

export const rieulFinals: LessonEntry = {
  id: 'rieul-finals',
  kind: 'typing',
  title: { fr: 'Les finales doubles en ㄹ', en: 'Double finals with ㄹ' },
  emblem: '닭',
  teaches: ['-ㄺ', '-ㄻ', '-ㄼ', '-ㅀ'],
  mentions: ['-ㄽ', '-ㄾ', '-ㄿ'],
  cards: [
    {
      letter: 'ㄺ',
      name: ['리을기역', 'rieul-giyeok'],
      hook: {
        fr: 'ㄹ puis ㄱ. Cette fois, c’est la seconde qui parle.',
        en: 'ㄹ then ㄱ. This time the second one speaks.',
      },
      sound: { fr: 'Un « k » retenu', en: 'A “k” that is held in' },
      caveat: {
        fr: 'Exception : dans un verbe ou un adjectif, devant ㄱ, c’est ㄹ que l’on entend. 읽고 se lit [일꼬].',
        en: 'One exception: in a verb or an adjective, before ㄱ, it is ㄹ that is heard. 읽고 is [일꼬].',
      },
      example: word('닭', 'poule, poulet', 'chicken', '닥'),
    },
    {
      letter: 'ㄻ',
      name: ['리을미음', 'rieul-mieum'],
      hook: {
        fr: 'ㄹ puis ㅁ. Là encore, la seconde parle.',
        en: 'ㄹ then ㅁ. The l is silent, as in “calm”.',
      },
      sound: { fr: '« m », comme dans « dame »', en: '“m”, as in “calm”' },
      caveat: {
        fr: 'Devant une voyelle, on entend les deux : 젊어요 se lit [절머요].',
        en: 'Before a vowel both are heard: 젊어요 is [절머요].',
      },
      example: word('삶', 'vie', 'life', '삼'),
    },
    {
      letter: 'ㄼ',
      name: ['리을비읍', 'rieul-bieup'],
      hook: { fr: 'ㄹ puis ㅂ. Ici, la première l’emporte.', en: 'ㄹ then ㅂ. Here the first one wins.' },
      sound: { fr: '« l », comme dans « bal »', en: 'A light “l”' },
      caveat: {
        fr: 'La grande exception est 밟다 (marcher sur), qui se lit [밥따].',
        en: 'The main exception is 밟다 (to step on), which is [밥따].',
      },
      example: word('여덟', 'huit (nombre coréen)', 'eight (native number)', '여덜'),
    },
    {
      letter: 'ㅀ',
      name: ['리을히읗', 'rieul-hieut'],
      hook: { fr: 'ㄹ puis ㅎ, qui prête son souffle.', en: 'ㄹ then ㅎ, which lends its breath.' },
      sound: {
        fr: '« l », et la consonne suivante est soufflée',
        en: '“l”, and the next consonant gains a puff',
      },
      caveat: {
        fr: 'Comme dans ㄶ, ㅎ disparaît devant une voyelle : 싫어요 se lit [시러요].',
        en: 'As in ㄶ, ㅎ drops before a vowel: 싫어요 is [시러요].',
      },
      example: word('잃다', 'perdre', 'to lose', '일타'),
    },
    {
      title: { fr: 'Trois raretés', en: 'Three rare ones' },
      text: {
        fr: 'ㄾ, ㄽ et ㄿ ne servent que dans une poignée de mots. Elles se tapent comme les autres, de gauche à droite. ㄾ et ㄽ se lisent ㄹ ; ㄿ se lit ㅂ.',
        en: 'ㄾ, ㄽ and ㄿ appear in only a handful of words. Type them like the others, left to right. ㄾ and ㄽ are read as ㄹ, and ㄿ as ㅂ.',
      },
      examples: [
        word('핥다', 'lécher', 'to lick', '할따'),
        word('외곬', 'voie unique', 'single track', '외골'),
        word('읊다', 'réciter', 'to recite', '읍따'),
      ],
    },
  ],
  words: [
    word('읽다', 'lire', 'to read', '익따'),
    word('젊다', 'être jeune', 'to be young', '점따'),
    word('짧다', 'être court', 'to be short', '짤따'),
  ],
  questions: [
    read('닭', '닥 달 달그 답', SECOND),
    read('흙', '흑 흘 흘그 흠', SECOND),
    read('삶', '삼 살 살므 삽', SECOND),
    read('여덟', '여덜 여덥 여덜브 여덤', FIRST),
    read('싫다', '실타 실다 실따 실흐다', BREATH),
  ],
};
