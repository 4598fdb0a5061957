import type { GrammarPoint } from '../point.ts';

export const formal: GrammarPoint = {
  id: 'formal',
  pattern: '-(스)ㅂ니다',
  level: 'beginner',
  name: { fr: 'Le style formel', en: 'The formal style' },
  explanation: {
    fr: 'Le coréen a un second vouvoiement, plus solennel : celui des annonces, des exposés et des réunions. Ajoutez ㅂ니다 après une voyelle, 습니다 après une consonne ; un ㄹ final tombe. La question finit en 니까, et « être » donne 입니다.',
    en: 'This is the style of announcements, presentations and meetings. Add ㅂ니다 after a vowel and 습니다 after a consonant; a final ㄹ drops. Unlike 해요, questions have their own ending, 니까. After a noun, use 입니다.',
  },
  mistake: {
    wrong: '학교에 가습니다.',
    right: '학교에 갑니다.',
    why: { fr: 'Après une voyelle, c’est ㅂ니다.', en: 'After a vowel, it is ㅂ니다.' },
  },
  contrasts: ['casual'],
  sentences: [
    {
      ko: '제 친구는 [학생입니다].',
      cue: '학생',
      fr: 'Mon ami est étudiant. (style formel)',
      en: 'My friend is a student. (formal style)',
    },
    {
      ko: '저는 매일 학교에 [갑니다].',
      cue: '가다',
      fr: 'Je vais à l’école tous les jours. (style formel)',
      en: 'I go to school every day. (formal style)',
    },
    {
      ko: '저는 아침에 빵을 [먹습니다].',
      cue: '먹다',
      fr: 'Je mange du pain le matin. (style formel)',
      en: 'I eat bread in the morning. (formal style)',
    },
    {
      ko: '화장실이 어디에 [있습니까]?',
      cue: '있다',
      fr: 'Où sont les toilettes ? (style formel)',
      en: 'Where is the toilet? (formal style)',
      variants: ['화장실은 어디에 있습니까?'],
    },
    {
      ko: '저는 한국에 [삽니다].',
      cue: '살다',
      fr: 'J’habite en Corée. (style formel)',
      en: 'I live in Korea. (formal style)',
    },
    {
      ko: '수업이 [끝났습니다].',
      cue: '끝나다',
      fr: 'Le cours est terminé. (style formel)',
      en: 'The class has ended. (formal style)',
      variants: ['수업은 끝났습니다.'],
    },
    {
      ko: '버스가 언제 [옵니까]?',
      cue: '오다',
      fr: 'Quand le bus vient-il ? (style formel)',
      en: 'When does the bus come? (formal style)',
      variants: ['버스는 언제 옵니까?'],
    },
    {
      ko: '이것은 [얼마입니까]?',
      cue: '얼마',
      fr: 'Combien coûte ceci ? (style formel)',
      en: 'How much is this? (formal style)',
      variants: ['이것이 얼마입니까?'],
    },
    {
      ko: '저는 선생님이 [아닙니다].',
      cue: '아니다',
      fr: 'Je ne suis pas professeur. (style formel)',
      en: 'I am not a teacher. (formal style)',
    },
    {
      ko: '날씨가 [좋습니다].',
      cue: '좋다',
      fr: 'Il fait beau. (style formel)',
      en: 'The weather is good. (formal style)',
      variants: ['날씨는 좋습니다.'],
    },
  ],
};
