import type { GrammarPoint } from '../point.ts';

export const irregularHS: GrammarPoint = {
  id: 'irregular-h-s',
  pattern: 'ㅎ, ㅅ 불규칙',
  level: 'beginner',
  name: { fr: 'Les irréguliers en ㅎ et en ㅅ', en: 'Irregular stems in ㅎ and ㅅ' },
  explanation: {
    fr: 'Les adjectifs en ㅎ, sauf 좋다, perdent ㅎ devant une voyelle : 빨갛다 donne 빨간, et 빨개요 avec 아/어. Dans 짓다 et 낫다, c’est ㅅ qui tombe, mais les voyelles ne fusionnent pas : 지어요. 씻다, 웃다 et 벗다 sont réguliers.',
    en: 'Adjectives ending in ㅎ, except 좋다, lose it before a vowel: 빨갛다 gives 빨간, and with 아/어, 빨개요. In 짓다 and 낫다 it is ㅅ that drops, but the vowels stay apart: 지어요. 씻다, 웃다 and 벗다 are regular.',
  },
  mistake: {
    wrong: '하늘이 파랗아요.',
    right: '하늘이 파래요.',
    why: { fr: 'ㅎ tombe, et la voyelle devient ㅐ.', en: 'ㅎ drops, and the vowel becomes ㅐ.' },
  },
  sentences: [
    {
      ko: '하늘이 [파래요].',
      cue: '파랗다',
      fr: 'Le ciel est bleu.',
      en: 'The sky is blue.',
      variants: ['하늘은 파래요.'],
    },
    {
      ko: '저는 [빨간] 모자를 샀어요.',
      cue: '빨갛다',
      fr: 'J’ai acheté un chapeau rouge.',
      en: 'I bought a red hat.',
    },
    {
      ko: '눈은 [하얘요].',
      cue: '하얗다',
      fr: 'La neige est blanche.',
      en: 'Snow is white.',
      variants: ['눈이 하얘요.'],
    },
    {
      ko: '[노란] 꽃을 주세요.',
      cue: '노랗다',
      fr: 'Donnez-moi des fleurs jaunes.',
      en: 'Please give me some yellow flowers.',
    },
    {
      ko: '[까만] 고양이가 자고 있어요.',
      cue: '까맣다',
      fr: 'Un chat noir est en train de dormir.',
      en: 'A black cat is sleeping.',
      variants: ['까만 고양이는 자고 있어요.'],
    },
    { ko: '얼굴이 [빨개요].', cue: '빨갛다', fr: 'Vous avez le visage rouge.', en: 'Your face is red.' },
    {
      ko: '바다가 [파랗고] 아름다워요.',
      cue: '파랗다',
      fr: 'La mer est bleue et belle.',
      en: 'The sea is blue and beautiful.',
      variants: ['바다는 파랗고 아름다워요.'],
    },
    {
      ko: '우리는 집을 [지었어요].',
      cue: '짓다',
      fr: 'Nous avons construit une maison.',
      en: 'We built a house.',
    },
    {
      ko: '여기에 학교를 [지을 거예요].',
      cue: '짓다',
      fr: 'Nous allons construire une école ici.',
      en: 'We’re going to build a school here.',
    },
    {
      ko: '아기가 [웃어요].',
      cue: '웃다',
      fr: 'Le bébé rit.',
      en: 'The baby laughs.',
      variants: ['아기는 웃어요.'],
    },
  ],
};
