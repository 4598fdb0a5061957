import type { GrammarPoint } from '../point.ts';

export const sequence: GrammarPoint = {
  id: 'sequence',
  pattern: '-아서/어서 (순서)',
  level: 'beginner',
  name: { fr: 'Une action mène à l’autre', en: 'One action leads to the next' },
  explanation: {
    fr: 'Le français dit « et » partout. Le coréen prend 아서/어서 quand la seconde action prolonge la première : dans le lieu atteint, avec la personne retrouvée, avec la chose achetée, dans la posture prise. Avec 고, les deux actions se suivent sans lien.',
    en: 'Use 아서/어서 for “and” when the second action builds on the first: in the place you went to, with the person you met, with the thing you made. 친구를 만나서 means that the friend came along; 친구를 만나고 means that you moved on to something else.',
  },
  mistake: {
    wrong: '도서관에 가고 거기에서 공부했어요.',
    right: '도서관에 가서 공부했어요.',
    why: {
      fr: 'On étudie là où l’on est allé : 가서.',
      en: 'You study in the place you went to, so use 가서.',
    },
  },
  contrasts: ['and'],
  sentences: [
    {
      ko: '저는 도서관에 [가서] 공부했어요.',
      cue: '가다',
      fr: 'Je suis allé à la bibliothèque et j’y ai étudié.',
      en: 'I went to the library and studied there.',
    },
    {
      ko: '저는 친구를 [만나서] 점심을 먹었어요.',
      cue: '만나다',
      fr: 'J’ai retrouvé un ami et j’ai déjeuné avec lui.',
      en: 'I met a friend and had lunch with him.',
      also: ['만나'],
      variants: ['저는 친구를 만나서 같이 점심을 먹었어요.'],
    },
    {
      ko: '여기에 [앉아서] 기다리세요.',
      cue: '앉다',
      fr: 'Asseyez-vous ici et attendez.',
      en: 'Please sit here and wait.',
      also: ['앉아'],
    },
    {
      ko: '저는 꽃을 [사서] 엄마에게 줬어요.',
      cue: '사다',
      fr: 'J’ai acheté des fleurs et je les ai données à maman.',
      en: 'I bought flowers and gave them to Mum.',
      variants: ['저는 꽃을 사서 엄마께 드렸어요.'],
    },
    {
      ko: '저는 아침에 [일어나서] 물을 마셔요.',
      cue: '일어나다',
      fr: 'Le matin, je me lève et je bois de l’eau.',
      en: 'In the morning I get up and drink water.',
      also: ['일어나'],
    },
    {
      ko: '사과를 [씻어서] 먹었어요.',
      cue: '씻다',
      fr: 'J’ai lavé la pomme et je l’ai mangée.',
      en: 'I washed the apple and ate it.',
      also: ['씻어'],
    },
    {
      ko: '우리 집에 [와서] 쉬세요.',
      cue: '오다',
      fr: 'Venez chez nous et reposez-vous.',
      en: 'Please come to our house and rest.',
      also: ['오셔서'],
    },
    {
      ko: '저는 샌드위치를 [만들어서] 먹었어요.',
      cue: '만들다',
      fr: 'J’ai fait un sandwich et je l’ai mangé.',
      en: 'I made a sandwich and ate it.',
      also: ['만들어'],
    },
    {
      ko: '저는 침대에 [누워서] 책을 읽어요.',
      cue: '눕다',
      fr: 'Je m’allonge sur le lit et je lis un livre.',
      en: 'I lie on the bed and read a book.',
      also: ['누워'],
    },
    {
      ko: '저는 식당에 [전화해서] 물어봤어요.',
      cue: '전화하다',
      fr: 'J’ai appelé le restaurant et j’ai posé la question.',
      en: 'I phoned the restaurant and asked.',
      also: ['전화를 해서', '전화해'],
    },
  ],
};
