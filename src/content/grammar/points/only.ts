import type { GrammarPoint } from '../point.ts';

export const only: GrammarPoint = {
  id: 'only',
  pattern: '만',
  level: 'beginner',
  name: { fr: 'Seulement', en: 'Only' },
  explanation: {
    fr: '만 se colle au mot qu’il limite. Contrairement à « ne… que », il laisse le verbe à l’affirmatif. Il remplace d’ordinaire 이/가 et 을/를, et suit les autres particules : 주말에만.',
    en: 'English lets “only” wander, but 만 goes right after the word that it limits. It usually replaces 이/가 and 을/를, and follows other particles: 주말에만. With an amount, it means “just”.',
  },
  mistake: {
    wrong: '물을만 마셔요.',
    right: '물만 마셔요.',
    why: { fr: '만 prend la place de 을.', en: '만 takes the place of 을.' },
  },
  contrasts: ['also', 'nothing-but'],
  sentences: [
    { ko: '저는 [물만] 마셔요.', cue: '물', fr: 'Je ne bois que de l’eau.', en: 'I drink only water.' },
    {
      ko: '[동생만] 왔어요.',
      cue: '동생',
      fr: 'Seul mon petit frère est venu.',
      en: 'Only my younger brother came.',
    },
    {
      ko: '토끼는 [채소만] 먹어요.',
      cue: '채소',
      fr: 'Le lapin ne mange que des légumes.',
      en: 'The rabbit eats only vegetables.',
      variants: ['토끼가 채소만 먹어요.'],
    },
    {
      ko: '저는 [주말에만] 일해요.',
      cue: '주말',
      fr: 'Je ne travaille que le week-end.',
      en: 'I work only at weekends.',
      also: ['주말만'],
    },
    {
      ko: '[하나만] 주세요.',
      cue: '하나',
      fr: 'Donnez-m’en un seul.',
      en: 'Please give me just one.',
      variants: ['한 개만 주세요.'],
    },
    {
      ko: '오 [분만] 기다리세요.',
      cue: '분',
      fr: 'Attendez seulement cinq minutes.',
      en: 'Please wait just five minutes.',
    },
    {
      ko: '고양이는 [침대에서만] 자요.',
      cue: '침대',
      fr: 'Le chat ne dort que sur le lit.',
      en: 'The cat sleeps only on the bed.',
      variants: ['고양이가 침대에서만 자요.'],
    },
    {
      ko: '여기에 [이름만] 쓰세요.',
      cue: '이름',
      fr: 'Écrivez seulement votre nom ici.',
      en: 'Please write only your name here.',
    },
    { ko: '저는 [빵만] 샀어요.', cue: '빵', fr: 'Je n’ai acheté que du pain.', en: 'I bought only bread.' },
    {
      ko: '[저만] 학생이에요.',
      cue: '저',
      fr: 'Il n’y a que moi qui suis étudiant.',
      en: 'Only I am a student.',
    },
  ],
};
