import type { GrammarPoint } from '../point.ts';

export const and: GrammarPoint = {
  id: 'and',
  pattern: '-고',
  level: 'beginner',
  name: { fr: 'Et, puis', en: 'And, and then' },
  explanation: {
    fr: 'Pour relier deux verbes ou deux adjectifs, ajoutez 고 au radical du premier. Il additionne des faits, ou enchaîne deux actions indépendantes (« puis »). Inutile de tout conjuguer comme en français : le dernier verbe porte la politesse et, dans un enchaînement, le temps.',
    en: 'To join verbs or adjectives, add 고 to the first stem. It lists facts, or puts two separate actions in order. Only the last verb shows politeness and, in a sequence, tense. After a noun, “is… and” is (이)고.',
  },
  mistake: {
    wrong: '싸하고 맛있어요.',
    right: '싸고 맛있어요.',
    why: { fr: 'La particule 하고 ne relie que des noms.', en: 'The particle 하고 only joins nouns.' },
  },
  contrasts: ['sequence'],
  sentences: [
    {
      ko: '이 빵은 [싸고] 맛있어요.',
      cue: '싸다',
      fr: 'Ce pain est bon marché et délicieux.',
      en: 'This bread is cheap and tasty.',
      variants: ['이 빵이 싸고 맛있어요.'],
    },
    {
      ko: '저는 밥을 [먹고] 커피를 마셔요.',
      cue: '먹다',
      fr: 'Je mange, puis je bois un café.',
      en: 'I eat and then drink coffee.',
      also: ['먹고 나서'],
    },
    {
      ko: '손을 [씻고] 오세요.',
      cue: '씻다',
      fr: 'Lavez-vous les mains, puis venez.',
      en: 'Please wash your hands and then come.',
      also: ['씻고 나서'],
    },
    {
      ko: '저는 숙제를 [하고] 잤어요.',
      cue: '하다',
      fr: 'J’ai fait mes devoirs, puis j’ai dormi.',
      en: 'I did my homework and then slept.',
      also: ['하고 나서'],
    },
    {
      ko: '이 꽃은 [작고] 예뻐요.',
      cue: '작다',
      fr: 'Cette fleur est petite et jolie.',
      en: 'This flower is small and pretty.',
      variants: ['이 꽃이 작고 예뻐요.'],
    },
    {
      ko: '형은 [선생님이고] 저는 학생이에요.',
      cue: '선생님',
      fr: 'Mon grand frère est professeur et moi, je suis étudiant.',
      en: 'My older brother is a teacher and I’m a student.',
    },
    {
      ko: '한국어는 [쉽고] 재미있어요.',
      cue: '쉽다',
      fr: 'Le coréen est facile et intéressant.',
      en: 'Korean is easy and interesting.',
      variants: ['한국어가 쉽고 재미있어요.'],
    },
    {
      ko: '문을 [닫고] 앉으세요.',
      cue: '닫다',
      fr: 'Fermez la porte, puis asseyez-vous.',
      en: 'Please close the door and then sit down.',
      also: ['닫고 나서'],
    },
    {
      ko: '엄마는 책을 [읽고] 아빠는 자요.',
      cue: '읽다',
      fr: 'Maman lit un livre et papa dort.',
      en: 'Mum is reading a book and Dad is sleeping.',
    },
    {
      ko: '저는 [샤워하고] 학교에 갔어요.',
      cue: '샤워하다',
      fr: 'Je me suis douché, puis je suis allé à l’école.',
      en: 'I showered and then went to school.',
      also: ['샤워를 하고', '샤워하고 나서'],
    },
  ],
};
