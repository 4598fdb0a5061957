import type { GrammarPoint } from '../point.ts';

export const every: GrammarPoint = {
  id: 'every',
  pattern: '마다',
  level: 'beginner',
  name: { fr: 'Chaque', en: 'Every' },
  explanation: {
    fr: '마다 veut dire « chaque » ou « tous les », et se colle après le nom, sans changer de forme. Après un mot de temps, il prend la place de 에 : 주말마다. Avec 다르다, il rend « selon » ou « d’un… à l’autre ». On ne l’ajoute pas à 매일, 매주 ou 매년, qui disent déjà « chaque ».',
    en: '마다 means “every” or “each”, and attaches after the noun with no change of form. On a time word it takes the place of 에: 주말마다. With 다르다 it gives “varies from one to another”. Do not add it to 매일, 매주 or 매년, which already mean “every”.',
  },
  mistake: {
    wrong: '주말에마다 등산해요.',
    right: '주말마다 등산해요.',
    why: { fr: '마다 prend la place de 에.', en: '마다 takes the place of 에.' },
  },
  sentences: [
    {
      ko: '저는 [주말마다] 등산해요.',
      cue: '주말',
      fr: 'Je fais de la randonnée tous les week-ends.',
      en: 'I go hiking every weekend.',
    },
    {
      ko: '저는 [아침마다] 커피를 마셔요.',
      cue: '아침',
      fr: 'Je bois du café chaque matin.',
      en: 'I drink coffee every morning.',
      also: ['매일 아침'],
    },
    {
      ko: '버스는 십 [분마다] 와요.',
      cue: '분',
      fr: 'Le bus passe toutes les dix minutes.',
      en: 'The bus comes every ten minutes.',
      variants: ['버스가 십 분마다 와요.'],
    },
    {
      ko: '[방마다] 에어컨이 있어요.',
      cue: '방',
      fr: 'Il y a un climatiseur dans chaque chambre.',
      en: 'There’s an air conditioner in every room.',
    },
    {
      ko: '[나라마다] 음식이 달라요.',
      cue: '나라',
      fr: 'La cuisine diffère d’un pays à l’autre.',
      en: 'The food is different in each country.',
    },
    {
      ko: '[월요일마다] 한국어 수업이 있어요.',
      cue: '월요일',
      fr: 'J’ai cours de coréen tous les lundis.',
      en: 'I have Korean class every Monday.',
      also: ['매주 월요일에', '매주 월요일'],
    },
    {
      ko: '[사람마다] 취미가 달라요.',
      cue: '사람',
      fr: 'Les loisirs diffèrent d’une personne à l’autre.',
      en: 'Hobbies are different for each person.',
    },
    {
      ko: '우리는 [여름마다] 바다에 가요.',
      cue: '여름',
      fr: 'Nous allons à la mer chaque été.',
      en: 'We go to the sea every summer.',
      also: ['매년 여름에', '매년 여름'],
    },
    {
      ko: '아기가 [밤마다] 울어요.',
      cue: '밤',
      fr: 'Le bébé pleure toutes les nuits.',
      en: 'The baby cries every night.',
      also: ['매일 밤'],
      variants: ['아기는 밤마다 울어요.'],
    },
    {
      ko: '여행할 [때마다] 엽서를 사요.',
      cue: '때',
      fr: 'J’achète une carte postale chaque fois que je voyage.',
      en: 'I buy a postcard every time I travel.',
    },
  ],
};
