import type { GrammarPoint } from '../point.ts';

export const want: GrammarPoint = {
  id: 'want',
  pattern: '-고 싶다',
  level: 'beginner',
  name: { fr: 'Avoir envie de', en: 'Wanting to' },
  explanation: {
    fr: 'Ajoutez 고 싶어요 au radical, quel qu’il soit, pour dire « je veux » ou « j’ai envie de ». Le temps se marque sur 싶다. Il faut toujours un verbe : « je veux un café » devient « je veux boire un café ». Pour l’envie d’un tiers, on dit 고 싶어 해요.',
    en: 'Add 고 싶어요 to any verb stem for “want to”, and put the tense on 싶다. It cannot follow a noun, so “I want coffee” becomes “I want to drink coffee”. It states your wish or asks the listener’s; for someone else’s, use 고 싶어 해요.',
  },
  mistake: {
    wrong: '커피를 싶어요.',
    right: '커피를 마시고 싶어요.',
    why: { fr: '싶다 suit toujours un verbe en 고.', en: '싶다 always follows a verb ending in 고.' },
  },
  contrasts: ['wish'],
  sentences: [
    {
      ko: '저는 한국에 [가고 싶어요].',
      cue: '가다',
      fr: 'Je veux aller en Corée.',
      en: 'I want to go to Korea.',
    },
    { ko: '뭐 [먹고 싶어요]?', cue: '먹다', fr: 'Que voulez-vous manger ?', en: 'What do you want to eat?' },
    {
      ko: '저는 물을 [마시고 싶어요].',
      cue: '마시다',
      fr: 'Je veux boire de l’eau.',
      en: 'I want to drink some water.',
    },
    {
      ko: '저는 집에서 [쉬고 싶어요].',
      cue: '쉬다',
      fr: 'Je veux me reposer à la maison.',
      en: 'I want to rest at home.',
    },
    {
      ko: '저는 도시에서 [살고 싶어요].',
      cue: '살다',
      fr: 'Je veux vivre en ville.',
      en: 'I want to live in a city.',
    },
    {
      ko: '저는 그 가방을 [사고 싶었어요].',
      cue: '사다',
      fr: 'Je voulais acheter ce sac-là.',
      en: 'I wanted to buy that bag.',
    },
    {
      ko: '저는 공원에서 [걷고 싶어요].',
      cue: '걷다',
      fr: 'J’ai envie de marcher dans le parc.',
      en: 'I want to walk in the park.',
    },
    {
      ko: '어디에 [앉고 싶어요]?',
      cue: '앉다',
      fr: 'Où voulez-vous vous asseoir ?',
      en: 'Where do you want to sit?',
    },
    {
      ko: '동생은 동물원에 [가고 싶어 해요].',
      cue: '가다',
      fr: 'Mon petit frère veut aller au zoo.',
      en: 'My younger brother wants to go to the zoo.',
      variants: ['동생이 동물원에 가고 싶어 해요.'],
    },
    {
      ko: '저는 선생님이 [되고 싶어요].',
      cue: '되다',
      fr: 'Je veux devenir professeur.',
      en: 'I want to become a teacher.',
    },
  ],
};
