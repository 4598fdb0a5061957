import type { GrammarPoint } from '../point.ts';

export const or: GrammarPoint = {
  id: 'or',
  pattern: '(이)나, -거나',
  level: 'beginner',
  name: { fr: 'Ou', en: 'Or' },
  explanation: {
    fr: 'Comme « et », « ou » a deux formes. Entre deux noms, c’est 이나 après une consonne et 나 après une voyelle. Entre deux verbes ou adjectifs, c’est 거나, ajouté au radical du premier.',
    en: '“Or” depends on what it joins. Between nouns, add 이나 after a consonant and 나 after a vowel. Between verbs or adjectives, add 거나 to the first stem; the last one carries the tense.',
  },
  mistake: {
    wrong: '커피거나 차를 마셔요.',
    right: '커피나 차를 마셔요.',
    why: { fr: 'Entre deux noms, on emploie (이)나.', en: 'Between nouns, use (이)나.' },
  },
  sentences: [
    {
      ko: '저는 [커피나] 차를 마셔요.',
      cue: '커피',
      fr: 'Je bois du café ou du thé.',
      en: 'I drink coffee or tea.',
    },
    {
      ko: '저는 아침에 [빵이나] 과일을 먹어요.',
      cue: '빵',
      fr: 'Le matin, je mange du pain ou des fruits.',
      en: 'I eat bread or fruit in the morning.',
    },
    {
      ko: '[버스나] 지하철을 타세요.',
      cue: '버스',
      fr: 'Prenez le bus ou le métro.',
      en: 'Please take the bus or the underground.',
    },
    {
      ko: '[토요일이나] 일요일에 만날까요?',
      cue: '토요일',
      fr: 'Et si on se voyait samedi ou dimanche ?',
      en: 'Shall we meet on Saturday or Sunday?',
    },
    {
      ko: '[연필이나] 볼펜 있어요?',
      cue: '연필',
      fr: 'Vous avez un crayon ou un stylo ?',
      en: 'Do you have a pencil or a pen?',
      variants: ['연필이나 볼펜이 있어요?'],
    },
    {
      ko: '저는 주말에 영화를 [보거나] 운동해요.',
      cue: '보다',
      fr: 'Le week-end, je regarde un film ou je fais du sport.',
      en: 'At weekends I watch a film or exercise.',
    },
    {
      ko: '저는 책을 [읽거나] 음악을 들어요.',
      cue: '읽다',
      fr: 'Je lis un livre ou j’écoute de la musique.',
      en: 'I read a book or listen to music.',
    },
    {
      ko: '[아프거나] 피곤하면 쉬세요.',
      cue: '아프다',
      fr: 'Si vous êtes malade ou fatigué, reposez-vous.',
      en: 'If you’re ill or tired, please rest.',
      also: ['아프시거나'],
    },
    {
      ko: '저는 [걷거나] 자전거를 타요.',
      cue: '걷다',
      fr: 'Je marche ou je prends le vélo.',
      en: 'I walk or ride a bicycle.',
    },
    {
      ko: '아기는 [울거나] 자요.',
      cue: '울다',
      fr: 'Le bébé pleure ou dort.',
      en: 'The baby cries or sleeps.',
      variants: ['아기가 울거나 자요.'],
    },
  ],
};
