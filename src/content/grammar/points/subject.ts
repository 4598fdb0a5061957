import type { GrammarPoint } from '../point.ts';

export const subject: GrammarPoint = {
  id: 'subject',
  pattern: '이/가',
  level: 'beginner',
  name: { fr: 'Le sujet', en: 'The subject' },
  explanation: {
    fr: '이/가 marque le sujet : 이 après une consonne, 가 après une voyelle. Là où 은/는 reprend un thème connu, 이/가 apporte du nouveau, souvent comme « c’est… qui ». C’est donc la particule de la question « qui ? » et de sa réponse. Trois formes sont à retenir : 저 donne 제가, 나 donne 내가 et 누구 donne 누가.',
    en: '이/가 marks who or what does something: 이 after a consonant, 가 after a vowel. While 은/는 picks up a known topic, 이/가 points at new information, the word you would stress in “MUM is coming”. So it goes with “who?” or “which?” and with the answer. Three forms change: 저 becomes 제가, 나 becomes 내가 and 누구 becomes 누가.',
  },
  mistake: {
    wrong: '누구는 와요?',
    right: '누가 와요?',
    why: {
      fr: '« Qui ? » demande du nouveau : ce ne peut pas être le thème.',
      en: '“Who?” asks for new information, so it cannot be the topic.',
    },
  },
  contrasts: ['topic'],
  sentences: [
    { ko: '[누가] 와요?', cue: '누구', fr: 'Qui vient ?', en: 'Who is coming?' },
    {
      ko: '누가 가요? [제가] 가요.',
      cue: '저',
      fr: 'Qui y va ? C’est moi qui y vais.',
      en: 'Who is going? I am.',
    },
    {
      ko: '누가 자요? [아기가] 자요.',
      cue: '아기',
      fr: 'Qui dort ? C’est le bébé qui dort.',
      en: 'Who is sleeping? The baby is.',
    },
    {
      ko: '누가 기다려요? [학생이] 기다려요.',
      cue: '학생',
      fr: 'Qui attend ? C’est un élève qui attend.',
      en: 'Who is waiting? A student is.',
    },
    { ko: '어느 [가방이] 싸요?', cue: '가방', fr: 'Quel sac est bon marché ?', en: 'Which bag is cheap?' },
    {
      ko: '어떤 [책이] 재미있어요?',
      cue: '책',
      fr: 'Quel genre de livre est intéressant ?',
      en: 'What kind of book is interesting?',
    },
    { ko: '[뭐가] 비싸요?', cue: '뭐', fr: 'Qu’est-ce qui est cher ?', en: 'What is expensive?' },
    {
      ko: '아니요, [아빠가] 만들어요.',
      cue: '아빠',
      fr: 'Non, c’est papa qui le prépare.',
      en: 'No, it’s Dad who makes it.',
    },
    { ko: '어느 [방이] 작아요?', cue: '방', fr: 'Quelle chambre est petite ?', en: 'Which room is small?' },
    {
      ko: '뭐가 좋아요? [침대가] 좋아요.',
      cue: '침대',
      fr: 'Qu’est-ce qui est bien ? C’est le lit qui est bien.',
      en: 'What is good? The bed is.',
    },
  ],
};
