import { type LessonEntry, read, word } from '../lesson.ts';

const H_FIRST = {
  fr: 'Le ㅎ final donne son souffle à la consonne suivante.',
  en: 'The final ㅎ gives its breath to the next consonant.',
};
const H_SECOND = {
  fr: 'La finale et ㅎ se fondent en une consonne soufflée.',
  en: 'The final and ㅎ merge into one breathy consonant.',
};
const THROUGH_T = {
  fr: 'ㅅ se lit ㄷ, qui donne ㅌ avec ㅎ.',
  en: 'ㅅ is read as ㄷ, which makes ㅌ with ㅎ.',
};

export const aspiration: LessonEntry = {
  id: 'aspiration',
  kind: 'reading',
  title: { fr: 'Le souffle de ㅎ', en: 'Aspiration' },
  emblem: '축하',
  teaches: [],
  cards: [
    {
      title: { fr: 'ㅎ, puis une consonne', en: 'ㅎ, then a consonant' },
      text: {
        fr: 'Un ㅎ final ne s’entend pas seul : il souffle sur la consonne suivante. ㄱ, ㄷ et ㅈ se lisent alors ㅋ, ㅌ et ㅊ. Il en va de même après ㄶ et ㅀ.',
        en: 'A final ㅎ is not heard on its own: it puts a puff of air on the next consonant. ㄱ, ㄷ and ㅈ are then read as ㅋ, ㅌ and ㅊ. The same goes after ㄶ and ㅀ.',
      },
      examples: [word('좋다', 'être bon', 'to be good', '조타'), word('어떻게', 'comment', 'how', '어떠케')],
    },
    {
      title: { fr: 'Une consonne, puis ㅎ', en: 'A consonant, then ㅎ' },
      text: {
        fr: 'Devant ㅎ, les finales ㄱ, ㄷ et ㅂ passent dans la syllabe suivante et se lisent ㅋ, ㅌ et ㅍ. Ce ㅎ n’est pas muet comme un « h » français : il devient un grand souffle.',
        en: 'Before ㅎ, the finals ㄱ, ㄷ and ㅂ move to the next syllable and are read as ㅋ, ㅌ and ㅍ, as when “back home” is said fast.',
      },
      examples: [
        word('축하', 'félicitations', 'congratulations', '추카'),
        word('입학', 'entrée à l’école', 'starting school', '이팍'),
      ],
    },
    {
      title: { fr: 'ㅅ devant ㅎ', en: 'ㅅ before ㅎ' },
      text: {
        fr: 'Une finale ㅅ se lit ㄷ : avec ㅎ, elle donne donc ㅌ. C’est fréquent devant 하다.',
        en: 'A final ㅅ is read as ㄷ, so with ㅎ it makes ㅌ. This is common before 하다.',
      },
      examples: [
        word('못하다', 'ne pas savoir faire', 'to be bad at', '모타다'),
        word('깨끗하다', 'être propre', 'to be clean', '깨끄타다'),
      ],
    },
  ],
  words: [
    word('백화점', 'grand magasin', 'department store', '배콰점'),
    word('많다', 'être nombreux', 'to be many', '만타'),
  ],
  questions: [
    read('놓고', '노코 노고 녿꼬 노꼬', H_FIRST),
    read('그렇지', '그러치 그러지 그럳찌 그러티', H_FIRST),
    read('싫다', '실타 실다 실따 시타', H_FIRST),
    read('특히', '트키 트기 특끼 틍히', H_SECOND),
    read('급히', '그피 그비 급삐 금히', H_SECOND),
    read('비슷하다', '비스타다 비스사다 비스다다 비스차다', THROUGH_T),
  ],
};
