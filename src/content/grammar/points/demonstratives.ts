import type { GrammarPoint } from '../point.ts';

export const demonstratives: GrammarPoint = {
  id: 'demonstratives',
  pattern: '이/그/저',
  level: 'beginner',
  name: { fr: 'Ce, cette : trois distances', en: 'This and that' },
  explanation: {
    fr: 'Là où le français se contente de « ce », le coréen choisit selon la distance. 이 désigne ce qui est près de moi, 그 ce qui est près de vous, 저 ce qu’on voit loin de nous deux. Ils se placent devant le nom, avec une espace, et ne s’accordent pas. Pour une chose absente dont on vient de parler, on emploie 그, jamais 저.',
    en: '이 is “this”, but English “that” splits in two. 그 is for something near the listener, and 저 for something in sight but far from you both. They stand before the noun as separate words, and also mean “these” and “those”. For something just mentioned and out of sight, use 그, never 저.',
  },
  mistake: {
    wrong: '이것 책은 재미있어요.',
    right: '이 책은 재미있어요.',
    why: {
      fr: '이것 s’emploie seul (« ceci ») ; devant un nom, on met 이.',
      en: '이것 stands alone (“this thing”); before a noun, use 이.',
    },
  },
  sentences: [
    {
      ko: '[이 책은] 재미있어요.',
      cue: '책',
      fr: 'Ce livre-ci est intéressant.',
      en: 'This book is interesting.',
      also: ['이 책이', '이 책'],
    },
    {
      ko: '[저 사람은] 누구예요?',
      cue: '사람',
      fr: 'Qui est cette personne, là-bas ?',
      en: 'Who is that person over there?',
      also: ['저 사람이', '저 사람'],
    },
    {
      ko: '[그 컵] 주세요.',
      cue: '컵',
      fr: 'Donnez-moi cette tasse (près de vous).',
      en: 'Please give me that cup (near you).',
      also: ['그 컵을'],
    },
    {
      ko: '[이 가방은] 얼마예요?',
      cue: '가방',
      fr: 'Combien coûte ce sac-ci ?',
      en: 'How much is this bag?',
      also: ['이 가방이', '이 가방'],
    },
    {
      ko: '[저 집은] 비싸요.',
      cue: '집',
      fr: 'Cette maison, là-bas, est chère.',
      en: 'That house over there is expensive.',
      also: ['저 집이', '저 집'],
    },
    {
      ko: '저는 [그 사람을] 알아요.',
      cue: '사람',
      fr: 'Je connais cette personne (dont vous parlez).',
      en: 'I know that person (whom you mentioned).',
      also: ['그 사람'],
    },
    {
      ko: '[이 옷은] 작아요.',
      cue: '옷',
      fr: 'Ce vêtement-ci est petit.',
      en: 'These clothes are small.',
      also: ['이 옷이', '이 옷'],
    },
    {
      ko: '[그 우산은] 제 우산이에요.',
      cue: '우산',
      fr: 'Ce parapluie (près de vous) est mon parapluie.',
      en: 'That umbrella (near you) is my umbrella.',
      also: ['그 우산이', '그 우산'],
    },
    {
      ko: '[저 시계] 주세요.',
      cue: '시계',
      fr: 'Donnez-moi cette montre, là-bas.',
      en: 'Please give me that watch over there.',
      also: ['저 시계를'],
    },
    {
      ko: '저는 [이 음식을] 좋아해요.',
      cue: '음식',
      fr: 'J’aime ce plat-ci.',
      en: 'I like this dish.',
      also: ['이 음식'],
    },
  ],
};
