import type { GrammarPoint } from '../point.ts';

export const longNegation: GrammarPoint = {
  id: 'long-negation',
  pattern: '-지 않다, -지 못하다',
  level: 'beginner',
  name: { fr: 'La négation longue', en: 'The long negative' },
  explanation: {
    fr: 'Radical + 지 않아요 a le sens de 안, et radical + 지 못해요 celui de 못, dans un registre un peu plus soigné. Le radical ne change jamais, et les verbes en 하다 restent entiers. Comme avec un auxiliaire français, le temps se marque sur 않다 ou 못하다.',
    en: 'Stem + 지 않아요 means the same as 안, and stem + 지 못해요 the same as 못. They sound a little more careful and are common in writing. As with “did not go”, the tense moves off the main verb: 가지 않았어요. 하다 verbs stay whole.',
  },
  mistake: {
    wrong: '어제 갔지 않아요.',
    right: '어제 가지 않았어요.',
    why: { fr: 'Le passé se marque sur 않다.', en: 'The past goes on 않다.' },
  },
  sentences: [
    {
      ko: '저는 고기를 [먹지 않아요].',
      cue: '먹다',
      fr: 'Je ne mange pas de viande. (forme longue)',
      en: 'I don’t eat meat. (long form)',
    },
    {
      ko: '이 가방은 [비싸지 않아요].',
      cue: '비싸다',
      fr: 'Ce sac n’est pas cher. (forme longue)',
      en: 'This bag isn’t expensive. (long form)',
      variants: ['이 가방이 비싸지 않아요.'],
    },
    {
      ko: '저는 일요일에 [일하지 않아요].',
      cue: '일하다',
      fr: 'Je ne travaille pas le dimanche. (forme longue)',
      en: 'I don’t work on Sundays. (long form)',
    },
    {
      ko: '친구가 [오지 않았어요].',
      cue: '오다',
      fr: 'Mon ami n’est pas venu. (forme longue)',
      en: 'My friend didn’t come. (long form)',
      variants: ['친구는 오지 않았어요.'],
    },
    {
      ko: '학교는 [멀지 않아요].',
      cue: '멀다',
      fr: 'L’école n’est pas loin. (forme longue)',
      en: 'The school isn’t far. (long form)',
      variants: ['학교가 멀지 않아요.'],
    },
    {
      ko: '시험은 [어렵지 않았어요].',
      cue: '어렵다',
      fr: 'L’examen n’était pas difficile. (forme longue)',
      en: 'The exam wasn’t difficult. (long form)',
      variants: ['시험이 어렵지 않았어요.'],
    },
    {
      ko: '저는 학교에 [가지 못했어요].',
      cue: '가다',
      fr: 'Je n’ai pas pu aller à l’école. (forme longue)',
      en: 'I couldn’t go to school. (long form)',
    },
    {
      ko: '아기는 [걷지 못해요].',
      cue: '걷다',
      fr: 'Le bébé ne sait pas marcher. (forme longue)',
      en: 'The baby can’t walk. (long form)',
      variants: ['아기가 걷지 못해요.'],
    },
    {
      ko: '저는 [피곤하지 않아요].',
      cue: '피곤하다',
      fr: 'Je ne suis pas fatigué. (forme longue)',
      en: 'I’m not tired. (long form)',
    },
    {
      ko: '저는 [대답하지 못했어요].',
      cue: '대답하다',
      fr: 'Je n’ai pas pu répondre. (forme longue)',
      en: 'I couldn’t answer. (long form)',
      also: ['대답을 하지 못했어요'],
    },
  ],
};
