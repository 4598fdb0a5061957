import type { GrammarPoint } from '../point.ts';

export const progressive: GrammarPoint = {
  id: 'progressive',
  pattern: '-고 있다',
  level: 'beginner',
  name: { fr: 'Être en train de', en: 'Actions in progress' },
  explanation: {
    fr: 'Radical + 고 있어요 insiste sur une action en cours, comme « être en train de », mais s’emploie plus souvent. Il convient aussi à une activité de cette période de la vie. Au passé, 고 있었어요 rend l’imparfait de « je dormais quand… ».',
    en: 'Stem + 고 있어요 is “am doing”, and 고 있었어요 is “was doing”. The plain present can say the same, so this form stresses that the action is under way. Unlike English, it is never used for plans, as in “I’m going tomorrow”.',
  },
  mistake: {
    wrong: '지금 먹어고 있어요.',
    right: '지금 먹고 있어요.',
    why: { fr: '고 s’ajoute au radical nu.', en: '고 goes on the bare stem.' },
  },
  contrasts: ['resulting-state'],
  sentences: [
    {
      ko: '저는 밥을 [먹고 있어요].',
      cue: '먹다',
      fr: 'Je suis en train de manger.',
      en: 'I’m in the middle of eating.',
    },
    {
      ko: '아기가 [자고 있어요].',
      cue: '자다',
      fr: 'Le bébé est en train de dormir.',
      en: 'The baby is sleeping.',
      variants: ['아기는 자고 있어요.'],
    },
    {
      ko: '지금 뭐 [하고 있어요]?',
      cue: '하다',
      fr: 'Qu’êtes-vous en train de faire, là ?',
      en: 'What are you doing now?',
    },
    {
      ko: '저는 버스를 [기다리고 있어요].',
      cue: '기다리다',
      fr: 'Je suis en train d’attendre le bus.',
      en: 'I’m waiting for the bus.',
    },
    {
      ko: '저는 한국어를 [배우고 있어요].',
      cue: '배우다',
      fr: 'Je suis en train d’apprendre le coréen.',
      en: 'I’m learning Korean.',
    },
    { ko: '비가 [오고 있어요].', cue: '오다', fr: 'Il est en train de pleuvoir.', en: 'It’s raining.' },
    {
      ko: '저는 책을 [읽고 있었어요].',
      cue: '읽다',
      fr: 'J’étais en train de lire un livre.',
      en: 'I was reading a book.',
    },
    {
      ko: '언니가 케이크를 [만들고 있어요].',
      cue: '만들다',
      fr: 'Ma grande sœur est en train de faire un gâteau.',
      en: 'My older sister is making a cake.',
      variants: ['언니는 케이크를 만들고 있어요.'],
    },
    {
      ko: '동생은 [샤워하고 있었어요].',
      cue: '샤워하다',
      fr: 'Mon petit frère était en train de se doucher.',
      en: 'My younger brother was having a shower.',
      also: ['샤워를 하고 있었어요'],
      variants: ['동생이 샤워하고 있었어요.'],
    },
    {
      ko: '저는 공원에서 [걷고 있어요].',
      cue: '걷다',
      fr: 'Je suis en train de marcher dans le parc.',
      en: 'I’m walking in the park.',
    },
  ],
};
