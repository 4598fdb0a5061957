import type { GrammarPoint } from '../point.ts';

export const nothingBut: GrammarPoint = {
  id: 'nothing-but',
  pattern: '밖에',
  level: 'beginner',
  name: { fr: 'Ne… que', en: 'Nothing but' },
  explanation: {
    fr: '밖에 fonctionne comme « ne… que » : il exige un verbe négatif (안, 못, 없다, 모르다), pour un sens affirmatif. Il laisse entendre que c’est peu, alors que 만 est neutre. Il se colle au nom et ne s’emploie pas dans un ordre.',
    en: '밖에 is “nothing but”, and always needs a negative verb: 안, 못, 없다 or 모르다. It suggests that the amount is too little, where 만 is neutral. It is written onto the noun, and is not used in requests.',
  },
  mistake: {
    wrong: '천 원밖에 있어요.',
    right: '천 원밖에 없어요.',
    why: { fr: '밖에 exige un verbe négatif.', en: '밖에 needs a negative verb.' },
  },
  contrasts: ['only'],
  sentences: [
    {
      ko: '천 [원밖에] 없어요.',
      cue: '원',
      fr: 'Je n’ai que mille wons.',
      en: 'I have no more than a thousand won.',
      variants: ['천 원만 있어요.'],
    },
    {
      ko: '냉장고에 [물밖에] 없어요.',
      cue: '물',
      fr: 'Il n’y a que de l’eau dans le réfrigérateur.',
      en: 'There’s nothing but water in the fridge.',
      variants: ['냉장고에 물만 있어요.'],
    },
    {
      ko: '저는 세 [시간밖에] 못 잤어요.',
      cue: '시간',
      fr: 'Je n’ai pu dormir que trois heures.',
      en: 'I could only sleep three hours.',
    },
    {
      ko: '학생이 두 [명밖에] 안 왔어요.',
      cue: '명',
      fr: 'Il n’est venu que deux étudiants.',
      en: 'Only two students came.',
      variants: ['학생이 두 명만 왔어요.'],
    },
    {
      ko: '동생은 [고기밖에] 안 먹어요.',
      cue: '고기',
      fr: 'Mon petit frère ne mange que de la viande.',
      en: 'My younger brother eats nothing but meat.',
      variants: ['동생이 고기밖에 안 먹어요.', '동생은 고기만 먹어요.'],
    },
    {
      ko: '저는 [이름밖에] 몰라요.',
      cue: '이름',
      fr: 'Je ne connais que le nom.',
      en: 'I know nothing but the name.',
      variants: ['저는 이름만 알아요.'],
    },
    {
      ko: '저는 한국어를 [조금밖에] 못해요.',
      cue: '조금',
      fr: 'Je ne parle qu’un peu coréen.',
      en: 'I can only speak a little Korean.',
    },
    {
      ko: '십 [분밖에] 안 걸려요.',
      cue: '분',
      fr: 'Ça ne prend que dix minutes.',
      en: 'It takes no more than ten minutes.',
    },
    {
      ko: '우산이 [하나밖에] 없어요.',
      cue: '하나',
      fr: 'Il n’y a qu’un parapluie.',
      en: 'There’s only one umbrella.',
      also: ['한 개밖에'],
      variants: ['우산이 하나만 있어요.'],
    },
    {
      ko: '저는 [커피밖에] 안 마셨어요.',
      cue: '커피',
      fr: 'Je n’ai bu que du café.',
      en: 'I’ve drunk nothing but coffee.',
      variants: ['저는 커피만 마셨어요.'],
    },
  ],
};
