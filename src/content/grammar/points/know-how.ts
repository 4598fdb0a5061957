import type { GrammarPoint } from '../point.ts';

export const knowHow: GrammarPoint = {
  id: 'know-how',
  pattern: '-(으)ㄹ 줄 알다/모르다',
  level: 'beginner',
  name: { fr: 'Savoir faire', en: 'Knowing how to' },
  explanation: {
    fr: 'Le coréen distingue « savoir nager » de « pouvoir nager », comme le français. Un savoir-faire appris se dit -(으)ㄹ 줄 알아요, et son contraire -(으)ㄹ 줄 몰라요. On ajoute ㄹ après une voyelle, 을 après une consonne, et rien à un radical en ㄹ. Si l’obstacle vient des circonstances, on emploie -(으)ㄹ 수 없다 ou 못.',
    en: '-(으)ㄹ 줄 알아요 is “know how to”, for a skill that you have learned; its opposite is -(으)ㄹ 줄 몰라요. Add ㄹ after a vowel, 을 after a consonant, and nothing to a stem that ends in ㄹ. English “can” covers both skill and circumstance, but this form is only for skill. When something else stops you, use -(으)ㄹ 수 없다 or 못.',
  },
  mistake: {
    wrong: '운전할 줄 안 알아요.',
    right: '운전할 줄 몰라요.',
    why: { fr: 'Le contraire de 알다 est 모르다.', en: 'The opposite of 알다 is 모르다.' },
  },
  sentences: [
    {
      ko: '저는 [운전할 줄 알아요].',
      cue: '운전하다',
      fr: 'Je sais conduire.',
      en: 'I know how to drive.',
      also: ['운전할 수 있어요'],
    },
    {
      ko: '저는 [수영할 줄 몰라요].',
      cue: '수영하다',
      fr: 'Je ne sais pas nager.',
      en: 'I don’t know how to swim.',
      also: ['수영을 못해요', '수영 못해요', '수영을 할 줄 몰라요'],
    },
    {
      ko: '피아노를 [칠 줄 알아요]?',
      cue: '치다',
      fr: 'Savez-vous jouer du piano ?',
      en: 'Do you know how to play the piano?',
      also: ['칠 줄 아세요', '칠 수 있어요'],
    },
    {
      ko: '저는 한자를 [읽을 줄 몰라요].',
      cue: '읽다',
      fr: 'Je ne sais pas lire les caractères chinois.',
      en: 'I don’t know how to read Chinese characters.',
      also: ['못 읽어요'],
    },
    {
      ko: '저는 김치를 [만들 줄 알아요].',
      cue: '만들다',
      fr: 'Je sais faire du kimchi.',
      en: 'I know how to make kimchi.',
      also: ['만들 수 있어요'],
    },
    {
      ko: '제 아들은 자전거를 [탈 줄 알아요].',
      cue: '타다',
      fr: 'Mon fils sait faire du vélo.',
      en: 'My son knows how to ride a bike.',
      also: ['탈 수 있어요'],
      variants: ['제 아들이 자전거를 탈 줄 알아요.'],
    },
    {
      ko: '한국어를 [할 줄 알아요]?',
      cue: '하다',
      fr: 'Savez-vous parler coréen ?',
      en: 'Do you know how to speak Korean?',
      also: ['할 줄 아세요', '할 수 있어요'],
    },
    {
      ko: '저는 한복을 [입을 줄 몰라요].',
      cue: '입다',
      fr: 'Je ne sais pas mettre un hanbok.',
      en: 'I don’t know how to put on a hanbok.',
    },
    {
      ko: '저는 빵을 [구울 줄 알아요].',
      cue: '굽다',
      fr: 'Je sais faire cuire du pain.',
      en: 'I know how to bake bread.',
      also: ['구울 수 있어요'],
    },
    {
      ko: '작년에는 [요리할 줄 몰랐어요].',
      cue: '요리하다',
      fr: 'L’an dernier, je ne savais pas cuisiner.',
      en: 'Last year I didn’t know how to cook.',
      also: ['요리를 할 줄 몰랐어요'],
    },
  ],
};
