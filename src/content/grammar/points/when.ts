import type { GrammarPoint } from '../point.ts';

export const when: GrammarPoint = {
  id: 'when',
  pattern: '에 (시간)',
  level: 'beginner',
  name: { fr: 'Dire quand', en: 'Saying when' },
  explanation: {
    fr: 'Le français dit « lundi » ou « le matin » sans préposition ; le coréen ajoute 에 au moment où une chose se passe. Cela vaut pour les jours, les mois, les heures et les moments de la journée. Quand plusieurs se suivent, on va du plus large au plus précis, et seul le dernier prend 에. 오늘, 내일, 어제, 지금 et 매일 s’en passent.',
    en: '“At night”, “on Monday” and “in May” all use one particle, 에. When several time words come together, the largest goes first and only the last takes 에: 토요일 아침에. Just as English has no “on tomorrow”, 오늘, 내일, 어제, 지금 and 매일 go without it.',
  },
  mistake: {
    wrong: '내일에 만나요.',
    right: '내일 만나요.',
    why: { fr: '내일, 오늘 et 어제 ne prennent pas 에.', en: '내일, 오늘 and 어제 do not take 에.' },
  },
  sentences: [
    {
      ko: '저는 [아침에] 커피를 마셔요.',
      cue: '아침',
      fr: 'Je bois du café le matin.',
      en: 'I drink coffee in the morning.',
      also: ['아침에는'],
    },
    {
      ko: '저는 [토요일에] 친구를 만나요.',
      cue: '토요일',
      fr: 'Je retrouve un ami samedi.',
      en: 'I’m meeting a friend on Saturday.',
    },
    {
      ko: '[주말에] 뭐 했어요?',
      cue: '주말',
      fr: 'Qu’avez-vous fait ce week-end ?',
      en: 'What did you do at the weekend?',
      also: ['주말에는'],
    },
    {
      ko: '저는 [오월에] 한국에 가요.',
      cue: '오월',
      fr: 'Je vais en Corée en mai.',
      en: 'I’m going to Korea in May.',
    },
    {
      ko: '저는 [밤에] 책을 읽어요.',
      cue: '밤',
      fr: 'Je lis des livres la nuit.',
      en: 'I read books at night.',
      also: ['밤에는'],
    },
    {
      ko: '[오후에] 시간이 있어요?',
      cue: '오후',
      fr: 'Vous avez du temps l’après-midi ?',
      en: 'Do you have time in the afternoon?',
      also: ['오후에는'],
    },
    {
      ko: '엄마는 [내일] 와요.',
      cue: '내일',
      fr: 'Maman vient demain.',
      en: 'Mum is coming tomorrow.',
      variants: ['엄마가 내일 와요.'],
    },
    {
      ko: '저는 일요일 [저녁에] 집에 있었어요.',
      cue: '저녁',
      fr: 'Dimanche soir, j’étais à la maison.',
      en: 'I was at home on Sunday evening.',
      also: ['저녁에는'],
    },
    {
      ko: '저는 [어제] 우산을 샀어요.',
      cue: '어제',
      fr: 'J’ai acheté un parapluie hier.',
      en: 'I bought an umbrella yesterday.',
    },
    {
      ko: '아기가 [새벽에] 깼어요.',
      cue: '새벽',
      fr: 'Le bébé s’est réveillé à l’aube.',
      en: 'The baby woke up at dawn.',
      variants: ['아기는 새벽에 깼어요.'],
    },
  ],
};
