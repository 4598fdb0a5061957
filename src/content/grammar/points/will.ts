import type { GrammarPoint } from '../point.ts';

export const will: GrammarPoint = {
  id: 'will',
  pattern: '-겠-',
  level: 'beginner',
  name: { fr: 'Résolution ou supposition', en: 'Resolve or a guess' },
  explanation: {
    fr: '겠 se glisse entre le radical et la terminaison. À la première personne, il annonce une décision, surtout en style formel. Sinon, c’est le « devoir » de « ça doit être bon » : une supposition faite sur le moment. Il peut suivre le passé : 힘들었겠어요.',
    en: '겠 goes between the stem and the ending. About yourself it announces what you will do, mostly in formal speech. Otherwise it is the “must” of “you must be tired”: a guess from what you have just seen or heard. It can follow the past: 힘들었겠어요.',
  },
  mistake: {
    wrong: '제가 할겠습니다.',
    right: '제가 하겠습니다.',
    why: { fr: '겠 s’ajoute au radical nu.', en: '겠 goes on the bare stem.' },
  },
  sentences: [
    {
      ko: '수업을 [시작하겠습니다].',
      cue: '시작하다',
      fr: 'Je vais commencer le cours. (annonce formelle)',
      en: 'I will begin the class. (formal announcement)',
    },
    {
      ko: '내일 다시 [오겠습니다].',
      cue: '오다',
      fr: 'Je reviendrai demain. (annonce formelle)',
      en: 'I will come again tomorrow. (formal announcement)',
    },
    {
      ko: '제가 [설명하겠습니다].',
      cue: '설명하다',
      fr: 'C’est moi qui vais expliquer. (annonce formelle)',
      en: 'I will explain. (formal announcement)',
      also: ['설명해 드리겠습니다'],
    },
    {
      ko: '여기에서 [기다리겠습니다].',
      cue: '기다리다',
      fr: 'J’attendrai ici. (annonce formelle)',
      en: 'I will wait here. (formal announcement)',
    },
    {
      ko: '제가 [읽겠습니다].',
      cue: '읽다',
      fr: 'C’est moi qui vais lire. (annonce formelle)',
      en: 'I will read. (formal announcement)',
    },
    {
      ko: '이 케이크는 [맛있겠어요].',
      cue: '맛있다',
      fr: 'Ce gâteau doit être bon, à le voir.',
      en: 'This cake must be tasty, by the look of it.',
      also: ['맛있겠네요', '맛있을 것 같아요'],
      variants: ['이 케이크가 맛있겠어요.'],
    },
    {
      ko: '정말 [피곤하겠어요].',
      cue: '피곤하다',
      fr: 'Vous devez être vraiment fatigué.',
      en: 'You must be really tired.',
      also: ['피곤하시겠어요', '피곤하겠네요'],
    },
    {
      ko: '가방이 [무겁겠어요].',
      cue: '무겁다',
      fr: 'Le sac doit être lourd, à le voir.',
      en: 'The bag must be heavy, by the look of it.',
      also: ['무겁겠네요', '무거울 것 같아요'],
      variants: ['가방은 무겁겠어요.'],
    },
    {
      ko: '정말 [힘들었겠어요].',
      cue: '힘들다',
      fr: 'Ça a dû être vraiment dur.',
      en: 'That must have been really hard.',
      also: ['힘드셨겠어요', '힘들었겠네요'],
    },
    {
      ko: '배가 [고프겠어요].',
      cue: '고프다',
      fr: 'Vous devez avoir faim.',
      en: 'You must be hungry.',
      also: ['고프시겠어요', '고프겠네요'],
    },
  ],
};
