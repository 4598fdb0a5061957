import type { GrammarPoint } from '../point.ts';

export const placeOfAction: GrammarPoint = {
  id: 'place-of-action',
  pattern: '에서',
  level: 'beginner',
  name: { fr: 'Où l’on fait quelque chose', en: 'Where something is done' },
  explanation: {
    fr: 'Le français dit « à la maison » avec « être » comme avec « manger » ; le coréen regarde le verbe. Si l’on fait quelque chose dans ce lieu, il prend 에서 ; si l’on s’y trouve ou si l’on y va, 에. Avec un verbe de mouvement, 에서 donne le point de départ, comme « de ». 살다 (habiter) accepte les deux particules.',
    en: '“In” and “at” are 에서 when something is done in the place: eating, working, resting. If something is just there, or is going there, use 에, so let the verb decide. With a verb of movement, 에서 means “from”. 살다 (to live) accepts either particle.',
  },
  mistake: {
    wrong: '집에 밥을 먹어요.',
    right: '집에서 밥을 먹어요.',
    why: {
      fr: 'Manger est une action : son lieu prend 에서.',
      en: 'Eating is an action, so its place takes 에서.',
    },
  },
  contrasts: ['place'],
  sentences: [
    { ko: '저는 [집에서] 쉬어요.', cue: '집', fr: 'Je me repose à la maison.', en: 'I’m resting at home.' },
    {
      ko: '아빠는 [한국에서] 일해요.',
      cue: '한국',
      fr: 'Papa travaille en Corée.',
      en: 'Dad works in Korea.',
      variants: ['아빠가 한국에서 일해요.'],
    },
    {
      ko: '저는 [방에서] 책을 읽어요.',
      cue: '방',
      fr: 'Je lis un livre dans la chambre.',
      en: 'I’m reading a book in the bedroom.',
    },
    {
      ko: '우리는 [거실에서] 텔레비전을 봐요.',
      cue: '거실',
      fr: 'Nous regardons la télévision dans le salon.',
      en: 'We watch television in the living room.',
    },
    {
      ko: '[어디에서] 일해요?',
      cue: '어디',
      fr: 'Où travaillez-vous ?',
      en: 'Where do you work?',
      also: ['어디서'],
    },
    {
      ko: '엄마는 [부엌에서] 커피를 마셔요.',
      cue: '부엌',
      fr: 'Maman boit un café dans la cuisine.',
      en: 'Mum is drinking coffee in the kitchen.',
      variants: ['엄마가 부엌에서 커피를 마셔요.'],
    },
    {
      ko: '고양이가 [침대에서] 자요.',
      cue: '침대',
      fr: 'Le chat dort sur le lit.',
      en: 'The cat is sleeping on the bed.',
      variants: ['고양이는 침대에서 자요.'],
    },
    {
      ko: '저는 [여기에서] 친구를 기다려요.',
      cue: '여기',
      fr: 'J’attends un ami ici.',
      en: 'I’m waiting for a friend here.',
      also: ['여기서'],
    },
    {
      ko: '친구가 [한국에서] 와요.',
      cue: '한국',
      fr: 'Un ami arrive de Corée.',
      en: 'A friend is coming from Korea.',
      variants: ['친구는 한국에서 와요.'],
    },
    {
      ko: '저는 [화장실에서] 세수해요.',
      cue: '화장실',
      fr: 'Je me lave le visage dans la salle de bains.',
      en: 'I wash my face in the bathroom.',
    },
  ],
};
