import type { GrammarPoint } from '../point.ts';

export const place: GrammarPoint = {
  id: 'place',
  pattern: '에',
  level: 'beginner',
  name: { fr: 'Où l’on va, où l’on est', en: 'Where to, and where something is' },
  explanation: {
    fr: '에 suit un lieu, là où le français met « à », « en » ou « dans ». Avec 가다 et 오다, il donne la destination ; avec 있다 et 없다, l’endroit où se trouve quelque chose. Sa forme est la même après une voyelle ou une consonne. Il ne convient pas pour le lieu où l’on fait une action, comme manger ou travailler.',
    en: '에 follows a place. With 가다 and 오다 it means “to”, and with 있다 and 없다 it means “in” or “at”. It has one form, whatever the noun ends in, and even “go home” needs it: 집에 가요. It does not mark the place where you do something, such as eating or working.',
  },
  mistake: {
    wrong: '책이 가방에서 있어요.',
    right: '책이 가방에 있어요.',
    why: {
      fr: '있다 situe une chose, sans action : il faut 에.',
      en: '있다 only says where something is, so it takes 에.',
    },
  },
  contrasts: ['place-of-action', 'recipient'],
  sentences: [
    {
      ko: '저는 [집에] 가요.',
      cue: '집',
      fr: 'Je vais à la maison.',
      en: 'I’m going home.',
      also: ['집으로'],
    },
    {
      ko: '엄마는 [부엌에] 있어요.',
      cue: '부엌',
      fr: 'Maman est dans la cuisine.',
      en: 'Mum is in the kitchen.',
      variants: ['엄마가 부엌에 있어요.'],
    },
    {
      ko: '친구가 [한국에] 와요.',
      cue: '한국',
      fr: 'Mon ami vient en Corée.',
      en: 'My friend is coming to Korea.',
      also: ['한국으로'],
      variants: ['친구는 한국에 와요.'],
    },
    {
      ko: '우유는 [냉장고에] 있어요.',
      cue: '냉장고',
      fr: 'Le lait est dans le réfrigérateur.',
      en: 'The milk is in the fridge.',
      variants: ['우유가 냉장고에 있어요.'],
    },
    {
      ko: '저는 [화장실에] 가요.',
      cue: '화장실',
      fr: 'Je vais aux toilettes.',
      en: 'I’m going to the toilet.',
      also: ['화장실', '화장실로'],
    },
    {
      ko: '고양이가 [어디에] 있어요?',
      cue: '어디',
      fr: 'Où est le chat ?',
      en: 'Where is the cat?',
      also: ['어디'],
      variants: ['고양이는 어디에 있어요?'],
    },
    {
      ko: '아빠는 [집에] 없어요.',
      cue: '집',
      fr: 'Papa n’est pas à la maison.',
      en: 'Dad isn’t at home.',
      variants: ['아빠가 집에 없어요.'],
    },
    {
      ko: '[방에] 모기가 있어요.',
      cue: '방',
      fr: 'Il y a un moustique dans la chambre.',
      en: 'There’s a mosquito in the room.',
    },
    {
      ko: '열쇠는 [가방에] 있어요.',
      cue: '가방',
      fr: 'La clé est dans le sac.',
      en: 'The key is in the bag.',
      variants: ['열쇠가 가방에 있어요.'],
    },
    {
      ko: '언제 [한국에] 가요?',
      cue: '한국',
      fr: 'Quand allez-vous en Corée ?',
      en: 'When are you going to Korea?',
      also: ['한국으로', '한국'],
    },
  ],
};
