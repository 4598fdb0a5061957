import type { GrammarPoint } from '../point.ts';

export const future: GrammarPoint = {
  id: 'future',
  pattern: '-(으)ㄹ 거예요',
  level: 'beginner',
  name: { fr: 'Le futur', en: 'The future' },
  explanation: {
    fr: 'Cette forme rend le futur simple comme « aller » + infinitif. Ajoutez ㄹ 거예요 après une voyelle, 을 거예요 après une consonne ; un radical en ㄹ prend seulement 거예요. Elle annonce un projet ou, pour ce qui ne dépend pas de vous, une prévision.',
    en: 'This is “going to” and “will”. Add ㄹ 거예요 after a vowel and 을 거예요 after a consonant; a stem in ㄹ just adds 거예요. About yourself it states a plan, and about other things it often means “probably will”. 거 sounds like 꺼.',
  },
  mistake: {
    wrong: '내일 갈 거에요.',
    right: '내일 갈 거예요.',
    why: { fr: '거 finit par une voyelle : on écrit 예요.', en: '거 ends in a vowel, so write 예요.' },
  },
  contrasts: ['past', 'promise'],
  sentences: [
    {
      ko: '저는 내년에 한국에 [갈 거예요].',
      cue: '가다',
      fr: 'J’irai en Corée l’année prochaine.',
      en: 'I’m going to go to Korea next year.',
    },
    {
      ko: '저는 비빔밥을 [먹을 거예요].',
      cue: '먹다',
      fr: 'Je vais manger un bibimbap.',
      en: 'I’m going to eat bibimbap.',
    },
    {
      ko: '주말에 뭐 [할 거예요]?',
      cue: '하다',
      fr: 'Qu’allez-vous faire ce week-end ?',
      en: 'What are you going to do at the weekend?',
    },
    {
      ko: '내일 비가 [올 거예요].',
      cue: '오다',
      fr: 'Il pleuvra demain.',
      en: 'It will rain tomorrow.',
      also: ['오겠어요'],
    },
    {
      ko: '저는 케이크를 [만들 거예요].',
      cue: '만들다',
      fr: 'Je vais faire un gâteau.',
      en: 'I’m going to make a cake.',
    },
    {
      ko: '저는 이 책을 [읽을 거예요].',
      cue: '읽다',
      fr: 'Je vais lire ce livre.',
      en: 'I’m going to read this book.',
    },
    {
      ko: '저는 도서관에서 [공부할 거예요].',
      cue: '공부하다',
      fr: 'Je vais étudier à la bibliothèque.',
      en: 'I’m going to study in the library.',
      also: ['공부를 할 거예요'],
    },
    {
      ko: '엄마는 내일 [바쁠 거예요].',
      cue: '바쁘다',
      fr: 'Maman sera occupée demain.',
      en: 'Mum will be busy tomorrow.',
      also: ['바쁘실 거예요'],
      variants: ['엄마가 내일 바쁠 거예요.'],
    },
    {
      ko: '저는 내일 집에 [있을 거예요].',
      cue: '있다',
      fr: 'Je serai à la maison demain.',
      en: 'I’m going to be at home tomorrow.',
    },
    {
      ko: '저는 술을 [안 마실 거예요].',
      cue: '마시다',
      fr: 'Je ne vais pas boire d’alcool.',
      en: 'I’m not going to drink alcohol.',
      also: ['마시지 않을 거예요'],
    },
  ],
};
