import type { GrammarPoint } from '../point.ts';

export const existence: GrammarPoint = {
  id: 'existence',
  pattern: '있다/없다',
  level: 'beginner',
  name: { fr: 'Il y a, avoir', en: 'There is, to have' },
  explanation: {
    fr: '있어요 veut dire à la fois « il y a » et « j’ai ». Son contraire est un autre mot, 없어요 : « il n’y a pas », « je n’ai pas ». La chose possédée est le sujet et prend 이/가, jamais 을/를 ; celui qui la possède prend 은/는. Pour dire ce qu’est une chose, on garde 이에요/예요.',
    en: '있어요 means both “there is” and “have”. Its opposite is a word of its own, 없어요: “there isn’t”, “don’t have”. Korean says “as for me, an umbrella exists”, so the thing owned takes 이/가 and its owner takes 은/는. To say what something is, you still need 이에요/예요.',
  },
  mistake: {
    wrong: '저는 우산을 있어요.',
    right: '저는 우산이 있어요.',
    why: {
      fr: '있다 signifie « exister » : il a un sujet, pas d’objet.',
      en: '있다 means “to exist”: it has a subject and no object.',
    },
  },
  contrasts: ['negative-copula'],
  sentences: [
    {
      ko: '저는 [우산이 있어요].',
      cue: '우산',
      fr: 'J’ai un parapluie.',
      en: 'I have an umbrella.',
      also: ['우산 있어요'],
    },
    {
      ko: '저는 [컴퓨터가 없어요].',
      cue: '컴퓨터',
      fr: 'Je n’ai pas d’ordinateur.',
      en: 'I don’t have a computer.',
      also: ['컴퓨터 없어요', '컴퓨터는 없어요'],
    },
    {
      ko: '[열쇠가 있어요]?',
      cue: '열쇠',
      fr: 'Vous avez la clé ?',
      en: 'Do you have the key?',
      also: ['열쇠 있어요', '열쇠는 있어요'],
    },
    {
      ko: '[수건이 없어요].',
      cue: '수건',
      fr: 'Il n’y a pas de serviette.',
      en: 'There is no towel.',
      also: ['수건 없어요', '수건은 없어요'],
    },
    {
      ko: '저는 [딸이 있어요].',
      cue: '딸',
      fr: 'J’ai une fille.',
      en: 'I have a daughter.',
      also: ['딸 있어요'],
    },
    {
      ko: '[비누가 없어요].',
      cue: '비누',
      fr: 'Il n’y a pas de savon.',
      en: 'There is no soap.',
      also: ['비누 없어요', '비누는 없어요'],
    },
    {
      ko: '한국 [친구가 있어요]?',
      cue: '친구',
      fr: 'Vous avez des amis coréens ?',
      en: 'Do you have any Korean friends?',
      also: ['친구 있어요', '친구는 있어요'],
    },
    {
      ko: '[냉장고가 있어요]?',
      cue: '냉장고',
      fr: 'Il y a un réfrigérateur ?',
      en: 'Is there a fridge?',
      also: ['냉장고 있어요', '냉장고는 있어요'],
    },
    {
      ko: '저는 [텔레비전이 없어요].',
      cue: '텔레비전',
      fr: 'Je n’ai pas de télévision.',
      en: 'I don’t have a television.',
      also: ['텔레비전 없어요', '텔레비전은 없어요'],
    },
    {
      ko: '[숟가락이 없어요].',
      cue: '숟가락',
      fr: 'Il n’y a pas de cuillère.',
      en: 'There is no spoon.',
      also: ['숟가락 없어요', '숟가락은 없어요'],
    },
  ],
};
