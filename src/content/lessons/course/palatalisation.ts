import { type LessonEntry, read, word } from '../lesson.ts';

const TO_CH = { fr: 'Devant 이, la finale ㅌ se lit ㅊ.', en: 'Before 이, a final ㅌ is read as ㅊ.' };
const TO_J = { fr: 'Devant 이, la finale ㄷ se lit ㅈ.', en: 'Before 이, a final ㄷ is read as ㅈ.' };
const WITH_H = { fr: 'ㄷ et 히 se lisent 치.', en: 'ㄷ and 히 are read as 치.' };
const NO_CHANGE = {
  fr: 'La voyelle n’est pas ㅣ : c’est une simple liaison.',
  en: 'The vowel is not ㅣ, so this is plain liaison.',
};

export const palatalisation: LessonEntry = {
  id: 'palatalisation',
  kind: 'reading',
  title: { fr: 'La palatalisation', en: 'Palatalisation' },
  emblem: '같이',
  teaches: [],
  cards: [
    {
      title: { fr: 'ㅌ devant 이', en: 'ㅌ before 이' },
      text: {
        fr: 'Quand une finale ㅌ se lie à la particule ou au suffixe 이, elle se lit ㅊ, un peu comme « tiens » dit très vite tire vers « tchiens ».',
        en: 'When a final ㅌ runs on to the particle or suffix 이, it is read as ㅊ, as when “got you” becomes “gotcha”.',
      },
      examples: [
        word('같이', 'ensemble', 'together', '가치'),
        word('붙이다', 'coller', 'to stick on', '부치다'),
      ],
    },
    {
      title: { fr: 'ㄷ devant 이 ou 히', en: 'ㄷ before 이 or 히' },
      text: {
        fr: 'De même, ㄷ et 이 se lisent 지. Avec le souffle de ㅎ, ㄷ et 히 se lisent 치.',
        en: 'In the same way ㄷ and 이 are read as 지, as in “didja” for “did you”. With the breath of ㅎ, ㄷ and 히 are read as 치.',
      },
      examples: [
        word('해돋이', 'lever du soleil', 'sunrise', '해도지'),
        word('닫히다', 'se fermer', 'to be closed', '다치다'),
      ],
    },
    {
      title: { fr: 'Et nulle part ailleurs', en: 'And nowhere else' },
      text: {
        fr: 'Devant 에, 은 ou 아, la liaison est ordinaire. Et 디 ou 티, écrits dans un même bloc, ne changent pas.',
        en: 'Before 에, 은 or 아 there is only the usual liaison. And 디 or 티, written in one block, do not change.',
      },
      examples: [word('밑에', 'en dessous', 'underneath', '미테'), word('어디', 'où', 'where')],
    },
  ],
  words: [
    word('똑같이', 'de la même façon', 'in the same way', '똑까치'),
    word('굳이', 'à tout prix', 'insistently', '구지'),
  ],
  questions: [
    read('끝이', '끄치 끄티 끄디 끄시', TO_CH),
    read('밭이', '바치 바티 바지 바시', TO_CH),
    read('맏이', '마지 마디 마치 마시', TO_J),
    read('갇히다', '가치다 가티다 가지다 가디다', WITH_H),
    read('같아요', '가타요 가차요 가다요 가자요', NO_CHANGE),
    read('끝에', '끄테 끄체 끄데 끄세', NO_CHANGE),
  ],
};
