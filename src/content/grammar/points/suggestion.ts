import type { GrammarPoint } from '../point.ts';

export const suggestion: GrammarPoint = {
  id: 'suggestion',
  pattern: '-(으)ㄹ까요?, -(으)ㅂ시다',
  level: 'beginner',
  name: { fr: 'Proposer', en: 'Making suggestions' },
  explanation: {
    fr: '(으)ㄹ까요 demande l’avis de l’autre : « Et si on… ? », ou « Voulez-vous que je… ? ». (으)ㅂ시다 est l’impératif en « -ons » ; assez direct, il ne s’adresse pas à un supérieur. 으 n’apparaît qu’après une consonne autre que ㄹ.',
    en: '(으)ㄹ까요 is “Shall we?” or “Shall I?”. (으)ㅂ시다 is a firm “let’s”, best kept for equals and groups; in conversation, the plain 해요 form often does that job. 으 appears only after a consonant other than ㄹ.',
  },
  mistake: {
    wrong: '점심을 먹까요?',
    right: '점심을 먹을까요?',
    why: { fr: 'Après une consonne, il faut 을까요.', en: 'After a consonant, it is 을까요.' },
  },
  sentences: [
    {
      ko: '커피를 [마실까요]?',
      cue: '마시다',
      fr: 'Et si on buvait un café ?',
      en: 'Shall we drink some coffee?',
    },
    { ko: '여기에 [앉을까요]?', cue: '앉다', fr: 'Et si on s’asseyait ici ?', en: 'Shall we sit here?' },
    {
      ko: '창문을 [열까요]?',
      cue: '열다',
      fr: 'Voulez-vous que j’ouvre la fenêtre ?',
      en: 'Shall I open the window?',
      variants: ['제가 창문을 열까요?'],
    },
    {
      ko: '몇 시에 [만날까요]?',
      cue: '만나다',
      fr: 'À quelle heure pourrait-on se retrouver ?',
      en: 'What time shall we meet?',
    },
    {
      ko: '조금 [걸을까요]?',
      cue: '걷다',
      fr: 'Et si on marchait un peu ?',
      en: 'Shall we walk a little?',
      variants: ['좀 걸을까요?'],
    },
    {
      ko: '점심에 뭐 [먹을까요]?',
      cue: '먹다',
      fr: 'Que pourrait-on manger à midi ?',
      en: 'What shall we eat for lunch?',
    },
    {
      ko: '택시를 [탑시다].',
      cue: '타다',
      fr: 'Prenons un taxi. (style formel)',
      en: 'Let’s take a taxi. (formal style)',
    },
    {
      ko: '수업을 [시작합시다].',
      cue: '시작하다',
      fr: 'Commençons le cours. (style formel)',
      en: 'Let’s start the class. (formal style)',
    },
    {
      ko: '이 책을 [읽읍시다].',
      cue: '읽다',
      fr: 'Lisons ce livre. (style formel)',
      en: 'Let’s read this book. (formal style)',
    },
    {
      ko: '케이크를 [만듭시다].',
      cue: '만들다',
      fr: 'Faisons un gâteau. (style formel)',
      en: 'Let’s make a cake. (formal style)',
    },
  ],
};
