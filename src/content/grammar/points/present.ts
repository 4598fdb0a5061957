import type { GrammarPoint } from '../point.ts';

export const present: GrammarPoint = {
  id: 'present',
  pattern: '-아요/어요',
  level: 'beginner',
  name: { fr: 'Le présent poli', en: 'The polite present' },
  explanation: {
    fr: 'Cette forme polie convient partout où vous diriez « vous », et elle ne change pas avec la personne. Ôtez 다 : si la dernière voyelle du radical est ㅏ ou ㅗ, ajoutez 아요, sinon 어요 ; 하다 donne 해요. Deux voyelles qui se rencontrent fusionnent souvent : 가요, 와요, 마셔요, 줘요. Les adjectifs se conjuguent de la même façon, sans verbe « être ». Comme le présent français, elle vaut aussi pour un futur proche.',
    en: 'This everyday polite form covers “I eat”, “she eats” and “they are eating” alike. Drop 다, then add 아요 if the stem’s last vowel is ㅏ or ㅗ, and 어요 otherwise; 하다 becomes 해요. Vowels that meet often merge: 가요, 와요, 마셔요, 줘요. Adjectives take the same ending, with no word for “is”. A question needs no “do”, just a rising voice.',
  },
  mistake: {
    wrong: '먹아요.',
    right: '먹어요.',
    why: {
      fr: 'La voyelle de 먹 n’est ni ㅏ ni ㅗ : on ajoute 어요.',
      en: 'The vowel of 먹 is neither ㅏ nor ㅗ, so add 어요.',
    },
  },
  contrasts: ['past'],
  sentences: [
    {
      ko: '아기는 [자요].',
      cue: '자다',
      fr: 'Le bébé dort.',
      en: 'The baby is sleeping.',
      variants: ['아기가 자요.'],
    },
    {
      ko: '어디 [가요]?',
      cue: '가다',
      fr: 'Où allez-vous ?',
      en: 'Where are you going?',
      also: ['가세요'],
      variants: ['어디에 가요?'],
    },
    { ko: '뭐 [먹어요]?', cue: '먹다', fr: 'Qu’est-ce que vous mangez ?', en: 'What are you eating?' },
    {
      ko: '아빠는 [일해요].',
      cue: '일하다',
      fr: 'Papa travaille.',
      en: 'Dad is working.',
      variants: ['아빠가 일해요.'],
    },
    {
      ko: '선생님은 언제 [와요]?',
      cue: '오다',
      fr: 'Quand vient le professeur ?',
      en: 'When is the teacher coming?',
      also: ['오세요'],
      variants: ['선생님이 언제 와요?'],
    },
    { ko: '뭐 [마셔요]?', cue: '마시다', fr: 'Qu’est-ce que vous buvez ?', en: 'What are you drinking?' },
    { ko: '네, [알아요].', cue: '알다', fr: 'Oui, je sais.', en: 'Yes, I know.' },
    {
      ko: '뭐 [봐요]?',
      cue: '보다',
      fr: 'Qu’est-ce que vous regardez ?',
      en: 'What are you watching?',
      also: ['보아요', '보세요'],
    },
    {
      ko: '뭐 [읽어요]?',
      cue: '읽다',
      fr: 'Qu’est-ce que vous lisez ?',
      en: 'What are you reading?',
      also: ['읽으세요'],
    },
    {
      ko: '우리 언제 [만나요]?',
      cue: '만나다',
      fr: 'Quand est-ce que nous nous retrouvons ?',
      en: 'When are we meeting?',
      variants: ['언제 만나요?'],
    },
  ],
};
