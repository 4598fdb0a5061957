import type { GrammarPoint } from '../point.ts';

export const adjectiveModifier: GrammarPoint = {
  id: 'adjective-modifier',
  pattern: '-(으)ㄴ + 명사',
  level: 'beginner',
  name: { fr: 'L’adjectif devant le nom', en: 'Adjectives before nouns' },
  explanation: {
    fr: 'L’adjectif épithète précède toujours le nom, et ne s’accorde pas. Il prend ㄴ après une voyelle, 은 après une consonne : 큰 집, 작은 집. Un ㄹ final tombe (긴) et ㅂ irrégulier donne 운 (매운). Les adjectifs en 있다 et 없다 prennent 는.',
    en: 'A Korean adjective means “to be big”, so it needs an ending to stand before a noun: ㄴ after a vowel, 은 after a consonant. A final ㄹ drops (긴), and irregular ㅂ gives 운 (매운). Adjectives ending in 있다 or 없다 take 는.',
  },
  mistake: {
    wrong: '맛있은 음식',
    right: '맛있는 음식',
    why: { fr: '있다 et 없다 prennent 는.', en: '있다 and 없다 take 는.' },
  },
  contrasts: ['verb-modifier'],
  sentences: [
    {
      ko: '저는 [큰] 가방을 샀어요.',
      cue: '크다',
      fr: 'J’ai acheté un grand sac.',
      en: 'I bought a big bag.',
    },
    {
      ko: '저는 [작은] 집에 살아요.',
      cue: '작다',
      fr: 'J’habite dans une petite maison.',
      en: 'I live in a small house.',
    },
    {
      ko: '저는 [매운] 음식을 좋아해요.',
      cue: '맵다',
      fr: 'J’aime la cuisine piquante.',
      en: 'I like spicy food.',
    },
    {
      ko: '언니는 [긴] 치마를 입었어요.',
      cue: '길다',
      fr: 'Ma grande sœur a mis une jupe longue.',
      en: 'My older sister put on a long skirt.',
      variants: ['언니가 긴 치마를 입었어요.'],
    },
    {
      ko: '저는 [재미있는] 영화를 봤어요.',
      cue: '재미있다',
      fr: 'J’ai vu un film intéressant.',
      en: 'I saw an interesting film.',
    },
    {
      ko: '[따뜻한] 차를 드세요.',
      cue: '따뜻하다',
      fr: 'Buvez du thé chaud.',
      en: 'Please drink some warm tea.',
    },
    {
      ko: '형은 [좋은] 사람이에요.',
      cue: '좋다',
      fr: 'Mon grand frère est quelqu’un de bien.',
      en: 'My older brother is a good person.',
      variants: ['형이 좋은 사람이에요.'],
    },
    {
      ko: '[조용한] 방을 주세요.',
      cue: '조용하다',
      fr: 'Donnez-moi une chambre calme.',
      en: 'Please give me a quiet room.',
    },
    {
      ko: '저는 [맛있는] 빵을 먹고 싶어요.',
      cue: '맛있다',
      fr: 'Je veux manger du bon pain.',
      en: 'I want to eat some tasty bread.',
    },
    {
      ko: '[다른] 색 있어요?',
      cue: '다르다',
      fr: 'Vous avez une autre couleur ?',
      en: 'Do you have a different colour?',
      variants: ['다른 색이 있어요?', '다른 색깔 있어요?'],
    },
  ],
};
