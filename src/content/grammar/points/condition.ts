import type { GrammarPoint } from '../point.ts';

export const condition: GrammarPoint = {
  id: 'condition',
  pattern: '-(으)면',
  level: 'beginner',
  name: { fr: 'Si, quand', en: 'If, when' },
  explanation: {
    fr: '(으)면 ferme la condition, qui vient toujours en premier. Il rend « si », et « quand » pour ce qui se répète ou reste à venir. On écrit 면 après une voyelle ou ㄹ, 으면 après une autre consonne. Il ne sert pas au « si » de « je me demande si ».',
    en: '(으)면 ends the “if” clause, which always comes first. It is also “when” for habits and for things still to come. Write 면 after a vowel or ㄹ, and 으면 after other consonants. It never means “whether”.',
  },
  mistake: {
    wrong: '시간이 있면 오세요.',
    right: '시간이 있으면 오세요.',
    why: { fr: 'Après une consonne, il faut 으면.', en: 'After a consonant, it is 으면.' },
  },
  contrasts: ['time-clause', 'concession'],
  sentences: [
    {
      ko: '시간이 [있으면] 오세요.',
      cue: '있다',
      fr: 'Si vous avez le temps, venez.',
      en: 'If you have time, please come.',
      also: ['있으시면'],
    },
    {
      ko: '비가 [오면] 집에 있을 거예요.',
      cue: '오다',
      fr: 'S’il pleut, je resterai à la maison.',
      en: 'If it rains, I’ll stay at home.',
    },
    {
      ko: '[피곤하면] 쉬세요.',
      cue: '피곤하다',
      fr: 'Si vous êtes fatigué, reposez-vous.',
      en: 'If you’re tired, please rest.',
      also: ['피곤하시면'],
    },
    {
      ko: '학교가 [멀면] 버스를 타세요.',
      cue: '멀다',
      fr: 'Si l’école est loin, prenez le bus.',
      en: 'If the school is far, please take the bus.',
    },
    {
      ko: '[매우면] 물을 드세요.',
      cue: '맵다',
      fr: 'Si c’est piquant, buvez de l’eau.',
      en: 'If it’s spicy, please drink some water.',
      also: ['매우시면'],
      variants: ['매우면 물을 마시세요.'],
    },
    {
      ko: '저는 음악을 [들으면] 행복해요.',
      cue: '듣다',
      fr: 'Quand j’écoute de la musique, je suis heureux.',
      en: 'When I listen to music, I’m happy.',
      also: ['들을 때'],
    },
    {
      ko: '수업이 [끝나면] 전화하세요.',
      cue: '끝나다',
      fr: 'Quand le cours sera fini, téléphonez.',
      en: 'When the class ends, please phone.',
    },
    {
      ko: '날씨가 [좋으면] 산책할까요?',
      cue: '좋다',
      fr: 'S’il fait beau, on se promène ?',
      en: 'If the weather is good, shall we go for a walk?',
    },
    {
      ko: '[모르면] 물어보세요.',
      cue: '모르다',
      fr: 'Si vous ne savez pas, demandez.',
      en: 'If you don’t know, please ask.',
      also: ['모르시면'],
    },
    {
      ko: '[비싸면] 사지 마세요.',
      cue: '비싸다',
      fr: 'Si c’est cher, ne l’achetez pas.',
      en: 'If it’s expensive, please don’t buy it.',
    },
  ],
};
