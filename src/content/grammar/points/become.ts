import type { GrammarPoint } from '../point.ts';

export const become: GrammarPoint = {
  id: 'become',
  pattern: '-아지다/어지다',
  level: 'beginner',
  name: { fr: 'Devenir', en: 'Becoming' },
  explanation: {
    fr: 'Là où le français tire « grandir » de « grand », le coréen ajoute 지다 au présent de l’adjectif, sans 요 : 커지다. On obtient un verbe, écrit en un mot. Un changement déjà visible se dit au passé. Avec un nom, « devenir » est 이/가 되다.',
    en: 'For “get cold” or “get better”, drop 요 from the adjective’s present and add 지다, in one word. The result is a verb. A change that you can already see goes in the past: 추워졌어요. With a noun, “become” is 이/가 되다.',
  },
  mistake: {
    wrong: '날씨가 춥어졌어요.',
    right: '날씨가 추워졌어요.',
    why: { fr: 'On part du présent, 추워요.', en: 'Start from the present, 추워요.' },
  },
  sentences: [
    {
      ko: '날씨가 [추워졌어요].',
      cue: '춥다',
      fr: 'Le temps s’est refroidi.',
      en: 'The weather has got cold.',
      variants: ['날씨는 추워졌어요.'],
    },
    {
      ko: '방이 [깨끗해졌어요].',
      cue: '깨끗하다',
      fr: 'La chambre est devenue propre.',
      en: 'The room has become clean.',
      variants: ['방은 깨끗해졌어요.'],
    },
    {
      ko: '기분이 [좋아졌어요].',
      cue: '좋다',
      fr: 'Mon humeur s’est améliorée.',
      en: 'My mood has got better.',
    },
    {
      ko: '과일이 [비싸졌어요].',
      cue: '비싸다',
      fr: 'Les fruits sont devenus chers.',
      en: 'Fruit has become expensive.',
      variants: ['과일은 비싸졌어요.'],
    },
    {
      ko: '운동하면 [건강해져요].',
      cue: '건강하다',
      fr: 'Quand on fait du sport, la santé s’améliore.',
      en: 'If you exercise, you get healthy.',
      also: ['건강해질 거예요'],
    },
    {
      ko: '여름에는 낮이 [길어져요].',
      cue: '길다',
      fr: 'En été, les jours rallongent.',
      en: 'In summer the days get longer.',
    },
    {
      ko: '얼굴이 [빨개졌어요].',
      cue: '빨갛다',
      fr: 'Mon visage est devenu rouge.',
      en: 'My face went red.',
    },
    {
      ko: '곧 [어두워질 거예요].',
      cue: '어둡다',
      fr: 'Il va bientôt faire sombre.',
      en: 'It will get dark soon.',
      also: ['어두워져요'],
    },
    {
      ko: '저는 요즘 [바빠졌어요].',
      cue: '바쁘다',
      fr: 'Je suis plus occupé qu’avant, ces temps-ci.',
      en: 'I’ve become busy lately.',
    },
    {
      ko: '인터넷이 [빨라졌어요].',
      cue: '빠르다',
      fr: 'Internet est devenu rapide.',
      en: 'The internet has got fast.',
      variants: ['인터넷은 빨라졌어요.'],
    },
  ],
};
