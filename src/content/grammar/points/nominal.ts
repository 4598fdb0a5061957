import type { GrammarPoint } from '../point.ts';

export const nominal: GrammarPoint = {
  id: 'nominal',
  pattern: '-는 것',
  level: 'beginner',
  name: { fr: 'Faire d’un verbe un nom', en: 'Turning a verb into a noun' },
  explanation: {
    fr: 'Dans « j’aime lire » ou « lire est amusant », l’infinitif sert de nom. Le coréen dit 읽는 것, « le fait de lire », suivi de la particule voulue. À l’oral, 것이, 것을 et 것은 deviennent 게, 걸 et 건. Radical + 기 joue parfois le même rôle.',
    en: '는 것 does the job of “-ing” in “I like reading”: it makes a noun, which then takes a particle. In speech, 것이, 것을 and 것은 shrink to 게, 걸 and 건. Stem + 기 can sometimes do the same.',
  },
  mistake: {
    wrong: '저는 읽다를 좋아해요.',
    right: '저는 읽는 것을 좋아해요.',
    why: { fr: 'La forme du dictionnaire n’est pas un nom.', en: 'The dictionary form is not a noun.' },
  },
  sentences: [
    {
      ko: '저는 책을 [읽는 것을] 좋아해요.',
      cue: '읽다',
      fr: 'J’aime lire des livres.',
      en: 'I like reading books.',
      also: ['읽는 걸', '읽는 거', '읽기를'],
    },
    {
      ko: '한국어를 [배우는 것이] 재미있어요.',
      cue: '배우다',
      fr: 'Apprendre le coréen est amusant.',
      en: 'Learning Korean is fun.',
      also: ['배우는 게', '배우는 것은', '배우는 건'],
    },
    {
      ko: '제 취미는 사진을 [찍는 것이에요].',
      cue: '찍다',
      fr: 'Mon passe-temps, c’est de prendre des photos.',
      en: 'My hobby is taking photos.',
      also: ['찍는 거예요'],
    },
    {
      ko: '저는 [걷는 것을] 좋아해요.',
      cue: '걷다',
      fr: 'J’aime marcher.',
      en: 'I like walking.',
      also: ['걷는 걸', '걷는 거', '걷기를'],
    },
    {
      ko: '일찍 [일어나는 것이] 힘들어요.',
      cue: '일어나다',
      fr: 'Se lever tôt est pénible.',
      en: 'Getting up early is hard.',
      also: ['일어나는 게', '일어나는 것은', '일어나는 건', '일어나기가', '일어나기'],
    },
    {
      ko: '저는 [기다리는 것을] 싫어해요.',
      cue: '기다리다',
      fr: 'Je déteste attendre.',
      en: 'I hate waiting.',
      also: ['기다리는 걸', '기다리는 거', '기다리기를'],
    },
    {
      ko: '김밥을 [만드는 것은] 쉬워요.',
      cue: '만들다',
      fr: 'Faire du gimbap est facile.',
      en: 'Making gimbap is easy.',
      also: ['만드는 게', '만드는 것이', '만드는 건', '만들기가', '만들기는'],
    },
    {
      ko: '서울에서 [사는 것이] 즐거워요.',
      cue: '살다',
      fr: 'Vivre à Séoul est agréable.',
      en: 'Living in Seoul is enjoyable.',
      also: ['사는 게', '사는 것은', '사는 건'],
    },
    {
      ko: '저는 [전화하는 것을] 잊어버렸어요.',
      cue: '전화하다',
      fr: 'J’ai oublié de téléphoner.',
      en: 'I forgot to phone.',
      also: ['전화하는 걸', '전화하는 거'],
    },
    {
      ko: '제 꿈은 의사가 [되는 것이에요].',
      cue: '되다',
      fr: 'Mon rêve est de devenir médecin.',
      en: 'My dream is to become a doctor.',
      also: ['되는 거예요'],
    },
  ],
};
