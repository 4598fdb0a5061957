import type { GrammarPoint } from '../point.ts';

export const fromUntil: GrammarPoint = {
  id: 'from-until',
  pattern: '부터, 까지',
  level: 'beginner',
  name: { fr: 'De… à…', en: 'From… to…' },
  explanation: {
    fr: '부터 marque un début dans le temps : « de », « depuis », « à partir de ». 까지 marque la limite, dans le temps ou l’espace : « jusqu’à », ou « d’ici » pour un délai. Pour un lieu de départ, on emploie d’ordinaire 에서 : 집에서 공원까지.',
    en: '부터 is “from” or “since” with times. 까지 covers “until”, “as far as” and the “by” of a deadline. A starting place usually takes 에서 instead: 집에서 공원까지. Each follows its noun and never changes form.',
  },
  mistake: {
    wrong: '아홉 시에부터 일해요.',
    right: '아홉 시부터 일해요.',
    why: { fr: '부터 remplace 에.', en: '부터 replaces 에.' },
  },
  sentences: [
    {
      ko: '저는 아홉 [시부터] 일해요.',
      cue: '시',
      fr: 'Je travaille à partir de neuf heures.',
      en: 'I work from nine o’clock.',
    },
    {
      ko: '저는 [금요일까지] 바빠요.',
      cue: '금요일',
      fr: 'Je suis occupé jusqu’à vendredi.',
      en: 'I’m busy until Friday.',
      also: ['금요일까지는'],
    },
    {
      ko: '저는 [아침부터] 기다렸어요.',
      cue: '아침',
      fr: 'J’attends depuis ce matin.',
      en: 'I have been waiting since this morning.',
    },
    {
      ko: '저는 집에서 [공원까지] 걸어가요.',
      cue: '공원',
      fr: 'Je vais à pied de la maison au parc.',
      en: 'I walk from home to the park.',
    },
    {
      ko: '저는 [월요일부터] 목요일까지 일해요.',
      cue: '월요일',
      fr: 'Je travaille du lundi au jeudi.',
      en: 'I work from Monday to Thursday.',
      also: ['월요일에서'],
    },
    {
      ko: '두 [시까지] 오세요.',
      cue: '시',
      fr: 'Venez à deux heures au plus tard.',
      en: 'Please come by two o’clock.',
    },
    {
      ko: '[내일부터] 시작하세요.',
      cue: '내일',
      fr: 'Commencez à partir de demain.',
      en: 'Please start from tomorrow.',
    },
    {
      ko: '[언제까지] 한국에 있어요?',
      cue: '언제',
      fr: 'Jusqu’à quand êtes-vous en Corée ?',
      en: 'Until when are you in Korea?',
    },
    {
      ko: '여기에서 [은행까지] 멀어요?',
      cue: '은행',
      fr: 'C’est loin, d’ici à la banque ?',
      en: 'Is it far from here to the bank?',
    },
    {
      ko: '[어제부터] 배가 아파요.',
      cue: '어제',
      fr: 'J’ai mal au ventre depuis hier.',
      en: 'My stomach has hurt since yesterday.',
    },
  ],
};
