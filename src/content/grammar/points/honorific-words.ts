import type { GrammarPoint } from '../point.ts';

export const honorificWords: GrammarPoint = {
  id: 'honorific-words',
  pattern: '드시다, 계시다, 주무시다',
  level: 'beginner',
  name: { fr: 'Les mots du respect', en: 'Words of respect' },
  explanation: {
    fr: 'Quelques verbes changent entièrement pour un sujet honoré : 먹다 et 마시다 deviennent 드시다, 자다 devient 주무시다, 있다 (être là) 계시다, 말하다 말씀하시다. Au sens d’« avoir », 있다 fait 있으세요. Quand on donne à une personne honorée, 주다 devient 드리다 et 에게 devient 께.',
    en: 'A few verbs are replaced for an honoured subject: 드시다 for 먹다 and 마시다, 주무시다 for 자다, 계시다 for 있다 (be somewhere), 말씀하시다 for 말하다. Meaning “have”, 있다 gives 있으세요. When giving to an honoured person, use 드리다 for 주다 and 께 for 에게.',
  },
  mistake: {
    wrong: '할머니가 집에 있으세요.',
    right: '할머니가 집에 계세요.',
    why: {
      fr: 'Pour la présence d’une personne honorée, c’est 계시다.',
      en: 'For where an honoured person is, use 계시다.',
    },
  },
  sentences: [
    {
      ko: '할머니는 집에 [계세요].',
      cue: '있다',
      fr: 'Grand-mère est à la maison. (honorifique)',
      en: 'Grandma is at home. (honorific)',
      also: ['계셔요'],
      variants: [
        '할머니가 집에 계세요.',
        '할머니께서 집에 계세요.',
        '할머니께서 댁에 계세요.',
        '할머니께서는 집에 계세요.',
        '할머니께서는 댁에 계세요.',
      ],
    },
    {
      ko: '할아버지는 방에서 [주무세요].',
      cue: '자다',
      fr: 'Grand-père dort dans la chambre. (honorifique)',
      en: 'Grandpa is sleeping in the room. (honorific)',
      also: ['주무셔요', '주무시고 계세요'],
      variants: [
        '할아버지가 방에서 주무세요.',
        '할아버지께서 방에서 주무세요.',
        '할아버지께서는 방에서 주무세요.',
      ],
    },
    {
      ko: '점심 [드셨어요]?',
      cue: '먹다',
      fr: 'Avez-vous déjeuné ? (honorifique)',
      en: 'Have you had lunch? (honorific)',
      also: ['잡수셨어요'],
      variants: ['점심을 드셨어요?'],
    },
    {
      ko: '어머니는 녹차를 [드세요].',
      cue: '마시다',
      fr: 'Ma mère boit du thé vert. (honorifique)',
      en: 'My mother drinks green tea. (honorific)',
      also: ['드셔요', '마시세요'],
      variants: ['어머니가 녹차를 드세요.', '어머니께서 녹차를 드세요.', '어머니께서는 녹차를 드세요.'],
    },
    {
      ko: '저는 할머니께 꽃을 [드렸어요].',
      cue: '주다',
      fr: 'J’ai offert des fleurs à grand-mère. (avec respect)',
      en: 'I gave Grandma flowers. (humble)',
    },
    {
      ko: '선생님께서 [말씀하셨어요].',
      cue: '말하다',
      fr: 'Le professeur a parlé. (honorifique)',
      en: 'The teacher spoke. (honorific)',
      variants: ['선생님이 말씀하셨어요.'],
    },
    {
      ko: '내일 시간 [있으세요]?',
      cue: '있다',
      fr: 'Avez-vous du temps demain ? (honorifique)',
      en: 'Do you have time tomorrow? (honorific)',
      also: ['있으셔요'],
      variants: ['내일 시간이 있으세요?'],
    },
    {
      ko: '저는 [선생님께] 전화했어요.',
      cue: '선생님',
      fr: 'J’ai téléphoné au professeur. (honorifique)',
      en: 'I phoned the teacher. (honorific)',
      variants: ['저는 선생님께 전화를 드렸어요.'],
    },
    {
      ko: '어젯밤에 일찍 [주무셨어요]?',
      cue: '자다',
      fr: 'Vous êtes-vous couché tôt hier soir ? (honorifique)',
      en: 'Did you go to bed early last night? (honorific)',
    },
    {
      ko: '아버지는 어제 한국에 [계셨어요].',
      cue: '있다',
      fr: 'Mon père était en Corée hier. (honorifique)',
      en: 'My father was in Korea yesterday. (honorific)',
      variants: [
        '아버지가 어제 한국에 계셨어요.',
        '아버지께서 어제 한국에 계셨어요.',
        '아버지께서는 어제 한국에 계셨어요.',
      ],
    },
  ],
};
