import type { GrammarPoint } from '../point.ts';

export const preference: GrammarPoint = {
  id: 'preference',
  pattern: '-(으)ㄹ래요',
  level: 'beginner',
  name: { fr: 'Ça vous dit ?', en: 'Would you like to?' },
  explanation: {
    fr: 'En question, (으)ㄹ래요 demande ce dont l’autre a envie : « Ça vous dit de… ? ». En réponse, il donne votre choix : « Moi, je prends… ». Il ne sert pas pour un tiers et reste détendu ; envers un aîné, on dit (으)실래요.',
    en: 'As a question, (으)ㄹ래요 asks what the listener feels like, and often invites. As a statement it gives your own choice: “I’ll have…”. It is relaxed, and not used about other people. To someone older, say (으)실래요.',
  },
  mistake: {
    wrong: '동생은 집에 갈래요.',
    right: '저는 집에 갈래요.',
    why: {
      fr: 'Il ne dit que votre envie, ou demande celle de l’autre.',
      en: 'It only states your wish or asks the listener’s.',
    },
  },
  sentences: [
    {
      ko: '커피 [마실래요]?',
      cue: '마시다',
      fr: 'Ça vous dit de boire un café ?',
      en: 'Do you feel like drinking coffee?',
      also: ['드실래요', '마시겠어요', '드시겠어요'],
      variants: ['커피를 마실래요?'],
    },
    {
      ko: '뭐 [먹을래요]?',
      cue: '먹다',
      fr: 'Qu’est-ce que ça vous dirait de manger ?',
      en: 'What do you feel like eating?',
      also: ['드실래요', '드시겠어요'],
    },
    {
      ko: '저는 비빔밥을 [먹을래요].',
      cue: '먹다',
      fr: 'Moi, je préfère manger un bibimbap.',
      en: 'I’d rather eat bibimbap.',
      also: ['먹을게요'],
    },
    {
      ko: '주말에 영화 [볼래요]?',
      cue: '보다',
      fr: 'Ça vous dit de voir un film ce week-end ?',
      en: 'Do you feel like seeing a film at the weekend?',
      also: ['보실래요'],
      variants: ['주말에 영화를 볼래요?'],
    },
    {
      ko: '저는 집에서 [쉴래요].',
      cue: '쉬다',
      fr: 'Moi, je préfère me reposer à la maison.',
      en: 'I’d rather rest at home.',
    },
    {
      ko: '여기에 [앉을래요]?',
      cue: '앉다',
      fr: 'Ça vous dit de vous asseoir ici ?',
      en: 'Would you like to sit here?',
      also: ['앉으실래요', '앉으시겠어요'],
    },
    {
      ko: '조금 [걸을래요]?',
      cue: '걷다',
      fr: 'Ça vous dit de marcher un peu ?',
      en: 'Do you feel like walking a little?',
      also: ['걸으실래요'],
      variants: ['좀 걸을래요?'],
    },
    {
      ko: '저는 밖에서 [놀래요].',
      cue: '놀다',
      fr: 'Moi, je préfère jouer dehors.',
      en: 'I’d rather play outside.',
    },
    {
      ko: '저는 오늘 [안 갈래요].',
      cue: '가다',
      fr: 'Moi, je préfère ne pas y aller aujourd’hui.',
      en: 'I’d rather not go today.',
      also: ['가지 않을래요'],
    },
    {
      ko: '우리 집에 [올래요]?',
      cue: '오다',
      fr: 'Ça vous dit de venir chez nous ?',
      en: 'Would you like to come to our house?',
      also: ['오실래요', '오시겠어요'],
    },
  ],
};
