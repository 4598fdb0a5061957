import type { GrammarPoint } from '../point.ts';

export const outcome: GrammarPoint = {
  id: 'outcome',
  pattern: '-게 되다',
  level: 'intermediate',
  name: { fr: 'En venir à', en: 'Coming to do' },
  explanation: {
    fr: 'Radical + 게 되다 présente un changement comme le fruit des circonstances : « en venir à », « être amené à », « finir par ». On l’emploie aussi par modestie pour annoncer une nouvelle. 기로 하다 met au contraire la décision en avant.',
    en: 'Stem + 게 되다 presents a change as the result of circumstances: “come to”, “end up”, “get to”. It is also a modest way to share your news. 기로 하다, by contrast, stresses that you chose.',
  },
  mistake: {
    wrong: '김치를 좋아해졌어요.',
    right: '김치를 좋아하게 됐어요.',
    why: { fr: '좋아하다 est un verbe : il prend 게 되다.', en: '좋아하다 is a verb, so it takes 게 되다.' },
  },
  contrasts: ['decision'],
  sentences: [
    {
      ko: '저는 김치를 [좋아하게 됐어요].',
      cue: '좋아하다',
      fr: 'J’en suis venu à aimer le kimchi.',
      en: 'I’ve come to like kimchi.',
      also: ['좋아하게 되었어요'],
    },
    {
      ko: '저는 한국에서 [일하게 됐어요].',
      cue: '일하다',
      fr: 'J’ai été amené à travailler en Corée.',
      en: 'I ended up working in Korea.',
      also: ['일하게 되었어요'],
    },
    {
      ko: '저는 그 비밀을 [알게 됐어요].',
      cue: '알다',
      fr: 'J’ai fini par apprendre ce secret.',
      en: 'I came to know that secret.',
      also: ['알게 되었어요'],
    },
    {
      ko: '우리는 부산으로 [이사하게 됐어요].',
      cue: '이사하다',
      fr: 'Nous avons été amenés à déménager à Busan.',
      en: 'We ended up moving to Busan.',
      also: ['이사하게 되었어요'],
    },
    {
      ko: '저는 기숙사에서 [살게 됐어요].',
      cue: '살다',
      fr: 'J’ai été amené à vivre en résidence universitaire.',
      en: 'I ended up living in the dormitory.',
      also: ['살게 되었어요'],
    },
    {
      ko: '우리는 다시 [만나게 될 거예요].',
      cue: '만나다',
      fr: 'Nous serons amenés à nous revoir.',
      en: 'We’ll end up meeting again.',
    },
    {
      ko: '저는 한글을 [읽을 수 있게 됐어요].',
      cue: '읽다',
      fr: 'Je sais désormais lire le hangeul.',
      en: 'I’ve become able to read Hangeul.',
      also: ['읽을 수 있게 되었어요'],
    },
    {
      ko: '저는 매운 음식을 [먹게 됐어요].',
      cue: '먹다',
      fr: 'J’en suis venu à manger épicé.',
      en: 'I’ve come to eat spicy food.',
      also: ['먹게 되었어요'],
    },
    {
      ko: '저는 한국 노래를 자주 [듣게 됐어요].',
      cue: '듣다',
      fr: 'J’en suis venu à écouter souvent des chansons coréennes.',
      en: 'I’ve come to listen to Korean songs often.',
      also: ['듣게 되었어요'],
    },
    {
      ko: '마트에 가면 과자를 [사게 돼요].',
      cue: '사다',
      fr: 'Quand je vais au supermarché, je finis par acheter des biscuits.',
      en: 'When I go to the supermarket, I end up buying snacks.',
    },
  ],
};
