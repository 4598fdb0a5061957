import type { GrammarPoint } from '../point.ts';

export const also: GrammarPoint = {
  id: 'also',
  pattern: '도',
  level: 'beginner',
  name: { fr: 'Aussi, non plus', en: 'Too, either' },
  explanation: {
    fr: '도 veut dire « aussi », et « non plus » dans une phrase négative. Il se colle au mot concerné, comme dans « moi aussi » : 저도. Il remplace 은/는, 이/가 et 을/를, mais s’ajoute aux autres particules : 집에도, 집에서도.',
    en: '도 means “too”, or “either” in a negative sentence. English leaves “too” at the end, but 도 goes on the very word that is being added: 저도 is “I too”, 빵도 is “bread too”. It replaces 은/는, 이/가 and 을/를, and follows other particles: 집에도, 집에서도.',
  },
  mistake: {
    wrong: '저는도 학생이에요.',
    right: '저도 학생이에요.',
    why: { fr: '도 prend la place de 는.', en: '도 takes the place of 는.' },
  },
  contrasts: ['only'],
  sentences: [
    { ko: '[저도] 학생이에요.', cue: '저', fr: 'Moi aussi, je suis étudiant.', en: 'I, too, am a student.' },
    {
      ko: '[물도] 주세요.',
      cue: '물',
      fr: 'Donnez-moi aussi de l’eau.',
      en: 'Please give me some water too.',
    },
    { ko: '[엄마도] 와요.', cue: '엄마', fr: 'Maman vient aussi.', en: 'Mum is coming too.' },
    { ko: '저는 [고양이도] 좋아해요.', cue: '고양이', fr: 'J’aime aussi les chats.', en: 'I like cats too.' },
    {
      ko: '[우유도] 없어요.',
      cue: '우유',
      fr: 'Il n’y a pas de lait non plus.',
      en: 'There’s no milk either.',
    },
    {
      ko: '저는 [내일도] 일해요.',
      cue: '내일',
      fr: 'Je travaille demain aussi.',
      en: 'I’m working tomorrow too.',
    },
    {
      ko: '[거실에도] 텔레비전이 있어요.',
      cue: '거실',
      fr: 'Il y a aussi une télévision dans le salon.',
      en: 'There’s a television in the living room too.',
    },
    {
      ko: '아빠는 [집에서도] 일해요.',
      cue: '집',
      fr: 'Papa travaille aussi à la maison.',
      en: 'Dad works at home too.',
      variants: ['아빠가 집에서도 일해요.'],
    },
    {
      ko: '[이것도] 비싸요.',
      cue: '이것',
      fr: 'Ceci aussi est cher.',
      en: 'This is expensive too.',
      also: ['이거도'],
    },
    {
      ko: '[저도] 시간이 없어요.',
      cue: '저',
      fr: 'Moi non plus, je n’ai pas le temps.',
      en: 'I don’t have time either.',
    },
  ],
};
