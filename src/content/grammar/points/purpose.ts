import type { GrammarPoint } from '../point.ts';

export const purpose: GrammarPoint = {
  id: 'purpose',
  pattern: '-(으)러 가다/오다',
  level: 'beginner',
  name: { fr: 'Aller faire', en: 'Going to do something' },
  explanation: {
    fr: 'Dans « je vais manger » ou « il vient étudier », quand on se déplace vraiment, l’infinitif devient radical + (으)러. On écrit 러 après une voyelle ou ㄹ, 으러 après une autre consonne. Seul un verbe de déplacement peut suivre : 가다, 오다, 다니다…',
    en: '(으)러 gives the purpose of a trip: “go to eat”, “come to study”. Write 러 after a vowel or ㄹ, and 으러 after other consonants. Only a verb of movement can follow, such as 가다, 오다 or 다니다, and that verb takes the tense.',
  },
  mistake: {
    wrong: '공부하러 책을 샀어요.',
    right: '공부하러 도서관에 갔어요.',
    why: { fr: '(으)러 exige un verbe de déplacement.', en: '(으)러 needs a verb of movement.' },
  },
  contrasts: ['intention'],
  sentences: [
    { ko: '저는 점심을 [먹으러] 가요.', cue: '먹다', fr: 'Je pars déjeuner.', en: 'I’m off to have lunch.' },
    {
      ko: '저는 한국어를 [배우러] 왔어요.',
      cue: '배우다',
      fr: 'Je suis venu apprendre le coréen.',
      en: 'I came to learn Korean.',
      also: ['배우려고'],
    },
    {
      ko: '저는 친구를 [만나러] 공원에 가요.',
      cue: '만나다',
      fr: 'Je vais au parc retrouver un ami.',
      en: 'I’m going to the park to meet a friend.',
      also: ['만나려고'],
    },
    {
      ko: '우유를 [사러] 나갔어요.',
      cue: '사다',
      fr: 'Je suis sorti acheter du lait.',
      en: 'I went out to buy milk.',
      also: ['사려고'],
    },
    {
      ko: '커피를 [마시러] 갈까요?',
      cue: '마시다',
      fr: 'Et si on allait boire un café ?',
      en: 'Shall we go for a coffee?',
    },
    {
      ko: '저는 책을 [읽으러] 도서관에 가요.',
      cue: '읽다',
      fr: 'Je vais à la bibliothèque lire un livre.',
      en: 'I go to the library to read a book.',
      also: ['읽으려고'],
    },
    {
      ko: '우리 집에 [놀러] 오세요.',
      cue: '놀다',
      fr: 'Venez passer un moment chez nous.',
      en: 'Please come and spend some time at our house.',
    },
    {
      ko: '손을 [씻으러] 화장실에 갔어요.',
      cue: '씻다',
      fr: 'Je suis allé aux toilettes me laver les mains.',
      en: 'I went to the bathroom to wash my hands.',
      also: ['씻으려고'],
    },
    {
      ko: '저는 수업을 [들으러] 학교에 가요.',
      cue: '듣다',
      fr: 'Je vais à l’école suivre un cours.',
      en: 'I go to school to take a class.',
      also: ['들으려고'],
    },
    {
      ko: '형은 [일하러] 갔어요.',
      cue: '일하다',
      fr: 'Mon grand frère est parti travailler.',
      en: 'My older brother has gone to work.',
      also: ['일을 하러'],
      variants: ['형이 일하러 갔어요.'],
    },
  ],
};
