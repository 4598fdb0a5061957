import type { GrammarPoint } from '../point.ts';

export const concession: GrammarPoint = {
  id: 'concession',
  pattern: '-아도/어도',
  level: 'intermediate',
  name: { fr: 'Même si', en: 'Even if' },
  explanation: {
    fr: 'Remplacez le 요 du présent par 도 pour dire « même si » ou « avoir beau » : la suite reste vraie malgré tout. Avec (으)면, elle dépend de la condition. 아무리, placé devant, renforce l’idée.',
    en: 'Swap the 요 of the present for 도 to say “even if” or “even though”: what follows holds regardless. With (으)면, it depends on the condition. 아무리 in front adds “no matter how”.',
  },
  mistake: {
    wrong: '비가 오도 갈 거예요.',
    right: '비가 와도 갈 거예요.',
    why: { fr: '도 suit la forme en 아/어.', en: '도 follows the 아/어 form.' },
  },
  contrasts: ['condition'],
  sentences: [
    {
      ko: '비가 [와도] 갈 거예요.',
      cue: '오다',
      fr: 'J’irai même s’il pleut.',
      en: 'I’ll go even if it rains.',
    },
    {
      ko: '저는 [바빠도] 아침을 먹어요.',
      cue: '바쁘다',
      fr: 'Même si je suis occupé, je prends un petit-déjeuner.',
      en: 'Even if I’m busy, I eat breakfast.',
    },
    {
      ko: '많이 [먹어도] 배가 고파요.',
      cue: '먹다',
      fr: 'Même si je mange beaucoup, j’ai faim.',
      en: 'Even if I eat a lot, I’m hungry.',
    },
    {
      ko: '[피곤해도] 숙제를 해야 해요.',
      cue: '피곤하다',
      fr: 'Même si je suis fatigué, je dois faire mes devoirs.',
      en: 'Even if I’m tired, I have to do my homework.',
      variants: ['피곤해도 숙제를 해야 돼요.'],
    },
    {
      ko: '[비싸도] 사고 싶어요.',
      cue: '비싸다',
      fr: 'Même si c’est cher, je veux l’acheter.',
      en: 'Even if it’s expensive, I want to buy it.',
    },
    {
      ko: '저는 [추워도] 매일 산책해요.',
      cue: '춥다',
      fr: 'Même s’il fait froid, je me promène tous les jours.',
      en: 'Even if it’s cold, I go for a walk every day.',
    },
    {
      ko: '설명을 [들어도] 모르겠어요.',
      cue: '듣다',
      fr: 'Même en écoutant l’explication, je ne comprends pas.',
      en: 'Even when I hear the explanation, I don’t understand.',
      variants: ['설명을 들어도 몰라요.'],
    },
    {
      ko: '[멀어도] 걸어갈 거예요.',
      cue: '멀다',
      fr: 'Même si c’est loin, j’irai à pied.',
      en: 'Even if it’s far, I’m going to walk there.',
    },
    {
      ko: '답을 [몰라도] 걱정하지 마세요.',
      cue: '모르다',
      fr: 'Même si vous ignorez la réponse, ne vous inquiétez pas.',
      en: 'Even if you don’t know the answer, please don’t worry.',
    },
    {
      ko: '[기다려도] 버스가 안 와요.',
      cue: '기다리다',
      fr: 'J’ai beau attendre, le bus ne vient pas.',
      en: 'However long I wait, the bus doesn’t come.',
      variants: ['아무리 기다려도 버스가 안 와요.'],
    },
  ],
};
