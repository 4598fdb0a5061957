import type { GrammarPoint } from '../point.ts';

export const prohibition: GrammarPoint = {
  id: 'prohibition',
  pattern: '-지 마세요',
  level: 'beginner',
  name: { fr: 'Interdire', en: 'Telling someone not to' },
  explanation: {
    fr: 'Le français garde « ne… pas » à l’impératif, mais 안 n’y est pas possible. L’interdiction a sa propre forme : radical + 지 마세요, du verbe 말다. Le radical ne change jamais. Les panneaux disent 지 마십시오.',
    en: 'For “please don’t”, add 지 마세요 to the stem, which never changes. It comes from 말다, a negative kept for requests and suggestions, where 안 cannot go. Signs use the formal 지 마십시오.',
  },
  mistake: {
    wrong: '여기에 앉지 않으세요.',
    right: '여기에 앉지 마세요.',
    why: { fr: 'Une interdiction prend 말다, pas 않다.', en: 'A prohibition takes 말다, not 않다.' },
  },
  contrasts: ['request'],
  sentences: [
    {
      ko: '여기에 [앉지 마세요].',
      cue: '앉다',
      fr: 'Ne vous asseyez pas ici.',
      en: 'Please don’t sit here.',
    },
    {
      ko: '창문을 [열지 마세요].',
      cue: '열다',
      fr: 'N’ouvrez pas la fenêtre.',
      en: 'Please don’t open the window.',
    },
    {
      ko: '술을 [마시지 마세요].',
      cue: '마시다',
      fr: 'Ne buvez pas d’alcool.',
      en: 'Please don’t drink alcohol.',
    },
    {
      ko: '교실에서 [뛰지 마세요].',
      cue: '뛰다',
      fr: 'Ne courez pas dans la classe.',
      en: 'Please don’t run in the classroom.',
    },
    {
      ko: '밤에 [전화하지 마세요].',
      cue: '전화하다',
      fr: 'Ne téléphonez pas la nuit.',
      en: 'Please don’t phone at night.',
      also: ['전화를 하지 마세요'],
    },
    {
      ko: '내일 [늦지 마세요].',
      cue: '늦다',
      fr: 'Ne soyez pas en retard demain.',
      en: 'Please don’t be late tomorrow.',
    },
    {
      ko: '이 케이크를 [먹지 마세요].',
      cue: '먹다',
      fr: 'Ne mangez pas ce gâteau.',
      en: 'Please don’t eat this cake.',
      also: ['드시지 마세요'],
    },
    {
      ko: '컴퓨터를 [끄지 마세요].',
      cue: '끄다',
      fr: 'N’éteignez pas l’ordinateur.',
      en: 'Please don’t turn off the computer.',
    },
    {
      ko: '저를 [기다리지 마세요].',
      cue: '기다리다',
      fr: 'Ne m’attendez pas.',
      en: 'Please don’t wait for me.',
    },
    {
      ko: '도서관에서 [떠들지 마세요].',
      cue: '떠들다',
      fr: 'Ne faites pas de bruit à la bibliothèque.',
      en: 'Please don’t make noise in the library.',
    },
  ],
};
