import { type LessonEntry, read, word } from '../lesson.ts';

const BEFORE = { fr: 'Devant ㄹ, ㄴ se lit ㄹ.', en: 'Before ㄹ, ㄴ is read as ㄹ.' };
const AFTER = { fr: 'Après ㄹ, ㄴ se lit ㄹ.', en: 'After ㄹ, ㄴ is read as ㄹ.' };
const SUFFIX = {
  fr: '량 s’ajoute au mot 생산, qui garde son ㄴ : c’est ㄹ qui change.',
  en: '량 is added to the word 생산, which keeps its ㄴ: it is ㄹ that changes.',
};

export const nieunRieul: LessonEntry = {
  id: 'nieun-rieul',
  kind: 'reading',
  title: { fr: 'Quand ㄴ rencontre ㄹ', en: 'When ㄴ meets ㄹ' },
  emblem: '설날',
  teaches: [],
  cards: [
    {
      title: { fr: 'ㄴ puis ㄹ', en: 'ㄴ then ㄹ' },
      text: {
        fr: 'Une finale ㄴ suivie de ㄹ se lit ㄹ, comme « in- » devient « il- » dans « illégal ». On entend un « l » long, comme dans « elle lit ».',
        en: 'A final ㄴ followed by ㄹ is read as ㄹ, just as “in-” becomes “il-” in “illegal”. You hear one long “l”, as in “feel like”.',
      },
      examples: [
        word('연락', 'contact', 'contact', '열락'),
        word('편리하다', 'être pratique', 'to be convenient', '펼리하다'),
      ],
    },
    {
      title: { fr: 'ㄹ puis ㄴ', en: 'ㄹ then ㄴ' },
      text: {
        fr: 'Dans l’autre ordre, ㄹ l’emporte encore. Cela vaut aussi entre deux mots dits d’une traite : 일 년, « un an », se lit [일 련].',
        en: 'The other way round, ㄹ still wins. It does so between two words said in one breath too: 일 년, “one year”, is read [일 련].',
      },
      examples: [
        word('설날', 'Nouvel An lunaire', 'Lunar New Year', '설랄'),
        word('실내', 'intérieur', 'indoors', '실래'),
      ],
    },
    {
      title: { fr: 'Quand ㄴ résiste', en: 'When ㄴ holds' },
      text: {
        fr: 'Quand un suffixe comme 량, 력 ou 료 s’ajoute à un mot complet finissant par ㄴ, ce mot ne change pas : c’est ㄹ qui se lit ㄴ. Ces mots sont rares au début.',
        en: 'When a suffix such as 량, 력 or 료 is added to a whole word that ends in ㄴ, the word does not change: it is ㄹ that is read as ㄴ. A beginner meets few of these.',
      },
      examples: [
        word('입원료', 'frais d’hospitalisation', 'hospital charges', '이붠뇨'),
        word('판단력', 'discernement', 'judgement', '판단녁'),
      ],
    },
  ],
  words: [
    word('한라산', 'le mont Halla', 'Mount Halla', '할라산'),
    word('줄넘기', 'corde à sauter', 'skipping', '줄럼끼'),
  ],
  questions: [
    read('신라', '실라 신라 신나 시라', BEFORE),
    read('난로', '날로 난로 난노 나로', BEFORE),
    read('관리', '괄리 관리 관니 광니', BEFORE),
    read('칼날', '칼랄 칼날 칸날 카랄', AFTER),
    read('달님', '달림 달님 단님 다림', AFTER),
    read('생산량', '생산냥 생살량 생산량 생사량', SUFFIX),
  ],
};
