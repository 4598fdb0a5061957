import type { GrammarPoint } from '../point.ts';

export const adverb: GrammarPoint = {
  id: 'adverb',
  pattern: '-게',
  level: 'beginner',
  name: { fr: 'Former un adverbe', en: 'Making adverbs' },
  explanation: {
    fr: '게 fait d’un adjectif un adverbe, comme « -ment », et dit aussi le résultat visé : « écrire gros ». Il s’ajoute au radical sans le modifier, et se place avant le verbe. Quelques adverbes courants ont leur propre forme : 많이, 빨리, 조용히.',
    en: '게 turns an adjective into an adverb, like “-ly”, and also gives a result, as in “make it spicy”. The stem never changes, and the adverb comes before the verb. A few common adverbs have their own forms: 많이, 빨리, 조용히.',
  },
  mistake: {
    wrong: '쉬운 설명해 주세요.',
    right: '쉽게 설명해 주세요.',
    why: { fr: 'Devant un verbe, il faut 게.', en: 'Before a verb, use 게.' },
  },
  sentences: [
    {
      ko: '[쉽게] 설명해 주세요.',
      cue: '쉽다',
      fr: 'Expliquez-moi simplement, s’il vous plaît.',
      en: 'Please explain it simply for me.',
    },
    {
      ko: '이름을 [크게] 쓰세요.',
      cue: '크다',
      fr: 'Écrivez votre nom en gros.',
      en: 'Please write your name in large letters.',
    },
    {
      ko: '옷을 [따뜻하게] 입으세요.',
      cue: '따뜻하다',
      fr: 'Habillez-vous chaudement.',
      en: 'Please dress warmly.',
    },
    {
      ko: '저는 이 가방을 [싸게] 샀어요.',
      cue: '싸다',
      fr: 'J’ai acheté ce sac à bas prix.',
      en: 'I bought this bag cheaply.',
    },
    {
      ko: '손을 [깨끗하게] 씻으세요.',
      cue: '깨끗하다',
      fr: 'Lavez-vous les mains bien proprement.',
      en: 'Please wash your hands clean.',
      also: ['깨끗이'],
    },
    {
      ko: '우리는 [재미있게] 놀았어요.',
      cue: '재미있다',
      fr: 'Nous nous sommes bien amusés.',
      en: 'We had fun playing.',
    },
    {
      ko: '점원이 [친절하게] 대답했어요.',
      cue: '친절하다',
      fr: 'Le vendeur a répondu aimablement.',
      en: 'The shop assistant answered kindly.',
      variants: ['점원은 친절하게 대답했어요.'],
    },
    {
      ko: '사진을 [예쁘게] 찍어 주세요.',
      cue: '예쁘다',
      fr: 'Faites-moi une jolie photo, s’il vous plaît.',
      en: 'Please take the photo nicely for me.',
    },
    {
      ko: '찌개를 [맵게] 만들지 마세요.',
      cue: '맵다',
      fr: 'Ne rendez pas le ragoût piquant.',
      en: 'Please don’t make the stew spicy.',
    },
    {
      ko: '두 사람은 [행복하게] 살았어요.',
      cue: '행복하다',
      fr: 'Tous deux vécurent heureux.',
      en: 'The two of them lived happily.',
      variants: ['두 사람이 행복하게 살았어요.'],
    },
  ],
};
